//! A figure is a picture that the reader drives, and some lines of code with their present values.
//! The frame lays those out, with the figure's buttons, and passes on what the reader does.

mod coverage;
mod edges;
mod odometer;
mod owner;
mod place;
mod scanline;
mod search;
mod shuffles;
mod third;

use std::time::Duration;

use set_by_step::raster::{Canvas, Ink, Point, Size, Text};
use set_by_step::set::view::THEME;
use set_by_step::stage::{Flag, Key};

/// Which figure to show.
pub const FIGURE: Flag = Flag::value(
    "figure",
    "NAME",
    "place, odometer, owner, edges, shuffles, third, search, scanline or coverage",
);

type Start = fn() -> Box<dyn Figure>;

/// Each figure, by its name. It starts as its still picture shows it.
pub const FIGURES: [(&str, Start); 9] = [
    ("place", || Box::new(place::Place::new())),
    ("odometer", || Box::new(odometer::Odometer::new())),
    ("owner", || Box::new(owner::Owner::new())),
    ("edges", || Box::new(edges::Edges::new())),
    ("shuffles", || Box::new(shuffles::Shuffles::new())),
    ("third", || Box::new(third::Third::new())),
    ("search", || Box::new(search::Search::new())),
    ("scanline", || Box::new(scanline::Scanline::new())),
    ("coverage", || Box::new(coverage::Coverage::new())),
];

/// The room that a figure draws in. It is as wide as a phone, so nothing shrinks there.
pub const PICTURE: Size = Size::new(360.0, 272.0);

pub const PLAIN: Text = Text::new(15.0, THEME.text);
pub const QUIET: Text = Text::new(14.0, THEME.quiet_text);
pub const LIT: Text = Text::new(15.0, THEME.accent).bold();
/// For what fails, or is refused. It is never the only sign of that.
const WARNING: Ink = Ink::rgb(0xFF9C85);

/// One idea, and the state that the reader has brought it to.
pub trait Figure: Send {
    /// Each button's label, and the key that does the same.
    fn buttons(&self) -> Vec<(&'static str, Key)>;

    /// Follows a key, or its button.
    fn press(&mut self, key: Key);

    /// Follows a click or a tap in the picture.
    fn tap(&mut self, _at: Point) {}

    /// Follows the time, while `next_change` asks for it.
    fn tick(&mut self, _passed: Duration) {}

    /// How soon the picture will change by itself, if it will.
    fn next_change(&self) -> Option<Duration> {
        None
    }

    /// Draws within [`PICTURE`].
    fn draw(&self, canvas: &mut Canvas);

    /// The code that the picture is about.
    fn lines(&self) -> Vec<Line>;

    /// What the picture shows, in a sentence.
    fn news(&self) -> String;
}

/// A line of code, and what it comes to at present.
pub struct Line {
    pub code: &'static str,
    pub values: String,
}

fn line(code: &'static str, values: impl ToString) -> Line {
    Line { code, values: values.to_string() }
}
