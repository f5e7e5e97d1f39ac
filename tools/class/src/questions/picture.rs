//! A picture that a question offers as a choice. It is a list of marks, so that a page, a sheet of
//! paper and a screen reader can each have it in their own way.

use std::fmt;
use std::str::FromStr;

use set_by_step::raster::{Canvas, Rect, Size};
use set_by_step::set::view::{THEME, draw_card};
use set_by_step::set::{Card, Family};

/// Marks on the felt. It is written as they are, with a semicolon between each and the next.
#[derive(Clone, Debug, PartialEq)]
pub struct Picture(pub Vec<Drawn>);

/// One thing in a picture.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Drawn {
    /// `outline X Y WIDTH HEIGHT`: a rectangle, stroked in ivory with a line of width 2.
    Outline(Rect),
    /// `card INDEX X Y WIDTH HEIGHT`, or `card INDEX` for one that fills [`Picture::MIDDLE`].
    Card(Card, Rect),
}

impl Picture {
    /// The size of every picture.
    pub const SIZE: Size = Size::new(180.0, 120.0);
    /// Where a card goes that has the picture to itself. A question's code calls it `rect`.
    pub const MIDDLE: Rect = Rect::new(9.0, 6.0, 162.0, 108.0);

    /// The picture, with `scale` pixels to each unit.
    pub fn draw(&self, scale: f32) -> Canvas {
        let mut canvas = Canvas::new(Picture::SIZE, scale);
        canvas.clear(THEME.table);
        for &mark in &self.0 {
            match mark {
                Drawn::Outline(rect) => canvas.stroke(&rect, 2.0, THEME.paper),
                Drawn::Card(card, rect) => draw_card(&mut canvas, rect, card),
            }
        }
        canvas
    }
}

impl FromStr for Picture {
    type Err = String;

    fn from_str(text: &str) -> Result<Picture, String> {
        let mark = |words: &str| Drawn::read(words).ok_or(format!("`{words}` is not a mark"));
        text.split(';').map(str::trim).map(mark).collect::<Result<_, _>>().map(Picture)
    }
}

impl Drawn {
    fn read(words: &str) -> Option<Drawn> {
        let (name, numbers) = words.split_once(' ')?;
        let numbers = numbers.split_whitespace().map(|number| number.parse().ok());
        let card = |index: f32| Card::all().nth(index as usize);
        Some(match (name, numbers.collect::<Option<Vec<f32>>>()?.as_slice()) {
            ("outline", &[x, y, width, height]) => Drawn::Outline(Rect::new(x, y, width, height)),
            ("card", &[index]) => Drawn::Card(card(index)?, Picture::MIDDLE),
            ("card", &[index, x, y, width, height]) => {
                Drawn::Card(card(index)?, Rect::new(x, y, width, height))
            }
            _ => return None,
        })
    }
}

/// The picture in words, for whoever cannot see it.
impl fmt::Display for Picture {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let words = |&mark: &Drawn| match mark {
            Drawn::Outline(Rect { x, y, width, height }) => {
                format!("an outline {width} by {height} from ({x}, {y})")
            }
            Drawn::Card(card, rect) if rect == Picture::MIDDLE => card.words(Family::Blocks),
            Drawn::Card(card, Rect { x, y, .. }) => {
                format!("{} from ({x}, {y})", card.words(Family::Blocks))
            }
        };
        f.write_str(&self.0.iter().map(words).collect::<Vec<_>>().join("; "))
    }
}
