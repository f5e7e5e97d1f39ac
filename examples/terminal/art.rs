//! A card as lines of text: a picture, or its barred form.

use console::Style;
use set_by_step::set::{Card, Colour};

/// The columns and the lines that a picture takes.
pub const PICTURE_WIDTH: usize = 21;
pub const PICTURE_HEIGHT: usize = 9;
/// The columns that a barred card takes, with its mark and its label.
pub const BARRED_WIDTH: usize = "* a: |3,G,S,D|".len();

// ANCHOR: shapes
/// Diamond, squiggle and oval, side by side. A `*` stands for the fill, and `?` for the colour.
#[rustfmt::skip]
const SHAPES: [[&str; 3]; PICTURE_HEIGHT - 2] = [
    [r"  .  ", r".-.  ", r" .-. "],
    [r" /*\ ", r"\**\ ", r"|***|"],
    [r"/***\", r" )**)", r"|***|"],
    [r"\***/", r"(**( ", r"|***|"],
    [r" \*/ ", r" \**\", r"|***|"],
    [r"  '  ", r"  '-'", r" '-' "],
    [r"  ?  ", r"  ?  ", r"  ?  "],
];
const FILLS: [&str; 3] = [" ", "-", "#"];
const COLOUR_LETTERS: [&str; 3] = ["R", "G", "B"];
// ANCHOR_END: shapes

/// A card, and how it is to be shown.
#[derive(Clone, Copy)]
pub struct Face {
    pub card: Card,
    pub label: char,
    pub hinted: bool,
    pub in_colour: bool,
}

impl Face {
    // ANCHOR: picture
    pub fn picture(self) -> Vec<String> {
        let [number, colour, fill, shape] = self.card.digits();
        let (across, down) = if self.hinted { ("*", '*') } else { ("-", '|') };
        let inside = PICTURE_WIDTH - 2;

        let mut lines = vec![format!(".{across} {} {}.", self.label, across.repeat(inside - 4))];
        for slices in SHAPES {
            let slice =
                slices[shape].replace('*', FILLS[fill]).replace('?', COLOUR_LETTERS[colour]);
            let shapes = vec![slice; number + 1].join(" ");
            lines.push(format!("{down}{}{down}", self.paint(&format!("{shapes:^inside$}"))));
        }
        lines.push(format!("'{}'", across.repeat(inside)));
        lines
    }
    // ANCHOR_END: picture

    pub fn barred(self) -> Vec<String> {
        let mark = if self.hinted { '*' } else { ' ' };
        vec![format!("{mark} {}: {}", self.label, self.paint(&self.card.barred()))]
    }

    // ANCHOR: paint
    /// `text` between the codes that switch the card's colour on, and off again.
    fn paint(self, text: &str) -> String {
        let style = match self.card.colour() {
            Colour::Red => Style::new().red(),
            Colour::Green => Style::new().green(),
            // Plain blue is hard to read on a black background.
            Colour::Blue => Style::new().blue().bright(),
        };
        style.force_styling(self.in_colour).apply_to(text).to_string()
    }
    // ANCHOR_END: paint
}
