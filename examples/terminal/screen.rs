//! Lays out the table and the words beneath it, to fit the terminal.

use console::Term;
use set_by_step::set::view::label;

use super::art::{BARRED_WIDTH, Face, PICTURE_HEIGHT, PICTURE_WIDTH};
use super::play::Play;

const USUAL_COLUMNS: usize = 4;
/// The lines beside the table: a gap, the status, up to three of message, and the prompt.
const OTHER_LINES: usize = 6;
const LONGEST_TEXT_LINE: usize = 79;

/// The room that there is to draw in, and the player's wishes.
#[derive(Clone, Copy, Debug)]
pub struct Screen {
    pub width: usize,
    pub height: usize,
    pub in_colour: bool,
    pub barred: bool,
}

impl Screen {
    /// Asks the terminal. A pipe or a file has no edges, and no colour.
    pub fn measure(barred: bool) -> Screen {
        let (height, width) = Term::stdout().size_checked().unwrap_or((u16::MAX, u16::MAX));
        let in_colour = std::env::var_os("NO_COLOR").is_none() && console::colors_enabled();
        Screen { width: width.into(), height: height.into(), in_colour, barred }
    }

    /// All that the player sees on one turn, down to the prompt.
    pub fn draw(self, play: &Play) -> String {
        let places = play.game().table().len();
        let mut lines = vec![String::new()];
        match self.picture_columns(places) {
            Some(columns) => lines.extend(self.grid(play, columns, PICTURE_WIDTH, Face::picture)),
            None => {
                if !self.barred {
                    lines.extend(self.wrap(&room_for_pictures(places)));
                    lines.push(String::new());
                }
                let columns = self.room_for(BARRED_WIDTH).clamp(1, USUAL_COLUMNS);
                lines.extend(self.grid(play, columns, BARRED_WIDTH, Face::barred));
                lines.push(String::new());
            }
        }
        lines.extend(self.wrap(&play.status()));
        lines.extend(self.wrap(play.message()));
        lines.iter().map(|line| format!("{}\n", line.trim_end())).collect()
    }

    // ANCHOR: fit
    /// How many pictures to put in a row, if there is a way to fit them all.
    fn picture_columns(self, places: usize) -> Option<usize> {
        let fits = |&columns: &usize| {
            let height = places.div_ceil(columns) * PICTURE_HEIGHT + OTHER_LINES;
            columns <= self.room_for(PICTURE_WIDTH) && height <= self.height
        };
        if self.barred { None } else { [USUAL_COLUMNS, 5, 6, 7, 3].into_iter().find(fits) }
    }

    /// How many cards of this width fit in a row, with a space after each.
    fn room_for(self, card_width: usize) -> usize {
        self.width / (card_width + 1)
    }
    // ANCHOR_END: fit

    // ANCHOR: grid
    /// The table in rows. A line of the screen is the same line of every card in its row.
    fn grid(
        self,
        play: &Play,
        columns: usize,
        width: usize,
        art: fn(Face) -> Vec<String>,
    ) -> Vec<String> {
        let cards: Vec<Vec<String>> =
            self.faces(play).map(|face| face.map_or(Vec::new(), art)).collect();
        let hole = " ".repeat(width);
        let mut lines = Vec::new();
        for row in cards.chunks(columns) {
            for y in 0..row.iter().map(Vec::len).max().unwrap_or(0) {
                let slices: Vec<&str> =
                    row.iter().map(|card| card.get(y).unwrap_or(&hole).as_str()).collect();
                lines.push(slices.join(" "));
            }
        }
        lines
    }
    // ANCHOR_END: grid

    /// What to show in each place. `None` is a hole.
    fn faces(self, play: &Play) -> impl Iterator<Item = Option<Face>> {
        let (hinted, in_colour) = (play.hinted(), self.in_colour);
        play.game().table().iter().enumerate().map(move |(place, &card)| {
            Some(Face {
                card: card?,
                label: label(place),
                hinted: hinted.contains(&place),
                in_colour,
            })
        })
    }

    /// Breaks `text` between words, where the terminal would break it inside one.
    fn wrap(self, text: &str) -> Vec<String> {
        let mut lines: Vec<String> = Vec::new();
        let width = self.width.min(LONGEST_TEXT_LINE);
        for word in text.split(' ') {
            match lines.last_mut() {
                Some(line) if line.len() + 1 + word.len() <= width => *line += &format!(" {word}"),
                _ if word.is_empty() => {}
                _ => lines.push(word.to_owned()),
            }
        }
        lines
    }
}

fn room_for_pictures(places: usize) -> String {
    let columns = places.div_ceil(3).max(USUAL_COLUMNS);
    let width = columns * (PICTURE_WIDTH + 1);
    let height = places.div_ceil(columns) * PICTURE_HEIGHT + OTHER_LINES;
    format!("For pictures, enlarge the window to {width} by {height} and press Enter.")
}
