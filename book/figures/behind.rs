//! The cover, and the figures of "Behind the steps".

use super::Figure;
use crate::support::Run;

pub fn figures() -> Vec<Figure> {
    vec![Figure::picture("cover", || Run::new("iter9").seed(1).script("pick a").picture())]
}
