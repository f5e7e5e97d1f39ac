//! The games that the last chapter makes.

use super::Figure;
use test_support::Run;

pub fn figures() -> Vec<Figure> {
    vec![
        Figure::picture("lamps", || Run::new("lamps").seed(1).picture()),
        Figure::picture("paddle", || Run::new("paddle").picture()),
    ]
}
