//! The interface around the table: counters, a message and the new-game button (step 7).

use super::face::{Look, THEME};
use super::layout::{MARGIN, TABLE};
use crate::raster::{Canvas, Point, Rect, Size, Text, point};
use crate::stage::{Button, Key, Seed, draw_counter};

/// The size of a whole game: the table, the panel to its right and a message beneath both.
pub const GAME_WINDOW: Size = Size::new(TABLE.width + 376.0, TABLE.height + 36.0);

/// The part of the panel that is left free, between the counters and the buttons.
pub const PANEL_SPACE: Rect = Rect::new(TABLE.width, 100.0, 352.0, 400.0);

/// The button that starts again. Its key is not a letter, as the letters pick cards.
pub const NEW_GAME: Button = Button {
    rect: Rect::new(TABLE.width, 512.0, 170.0, 40.0),
    label: "New game",
    key: Key::Char('0'),
};

/// The middle of the strip beneath the table, which the message and the seed share.
const STRIP: f32 = TABLE.height + 6.0;
/// The message leaves room beside it for a seed of twenty digits.
const MESSAGE_WIDTH: f32 = 720.0;

/// Writes a message beneath the table. A long one takes two lines.
#[track_caller]
pub fn draw_message(canvas: &mut Canvas, message: &str) {
    Look::STEPS.draw_strip(canvas, message, "");
}

impl Look {
    /// Writes a message beneath the table, and at the window's right the name of the deal.
    #[track_caller]
    pub fn draw_strip(&self, canvas: &mut Canvas, message: &str, deal: &str) {
        const LINE_HEIGHT: f32 = 20.0;
        let style = Text::new(16.0, self.theme.text);
        let lines = style.wrap(message, MESSAGE_WIDTH);
        let top = STRIP - (lines.len() as f32 - 1.0) * LINE_HEIGHT / 2.0;
        for (n, line) in lines.iter().enumerate() {
            canvas.text(line, point(MARGIN, top + n as f32 * LINE_HEIGHT), style);
        }
        let style = Text::new(14.0, self.theme.quiet_text).right_aligned();
        canvas.text(deal, point(PANEL_SPACE.right(), STRIP), style);
    }
}

/// What the interface shows.
#[derive(Clone, Copy, Debug)]
pub struct Panel<'a> {
    /// The number of sets taken.
    pub found: usize,
    /// The number of cards not yet dealt.
    pub deck: usize,
    /// The seed of this game.
    pub seed: Seed,
    /// What just happened, or what to do next.
    pub message: &'a str,
    /// Whether the game has ended.
    pub over: bool,
}

impl Panel<'_> {
    /// Draws the counters, the message, and the button, lit up if `pointer` is over it.
    #[track_caller]
    pub fn draw(&self, canvas: &mut Canvas, pointer: Option<Point>) {
        let left = Rect::new(TABLE.width, MARGIN, 170.0, 64.0);
        let right = left.moved(point(182.0, 0.0));
        let found = if self.found == 1 { "set found" } else { "sets found" };
        draw_counter(canvas, &THEME, left, found, &self.found.to_string());
        draw_counter(canvas, &THEME, right, "cards in the deck", &self.deck.to_string());
        darken_light_felt(canvas);
        NEW_GAME.draw(canvas, &THEME, pointer);
        Look::STEPS.draw_strip(canvas, self.message, &format!("seed {}", self.seed));
    }

    /// The same facts as lines of a description.
    pub fn describe(&self) -> String {
        let Panel { found, deck, seed, message, over } = self;
        let status = if *over { "over" } else { "playing" };
        format!(
            "deck: {deck}\nfound: {found}\nstatus: {status}\nseed: {seed}\nmessage: {message}\n"
        )
    }
}

/// The panel's words are pale, so on a light felt they get some of ours to lie on.
#[track_caller]
fn darken_light_felt(canvas: &mut Canvas) {
    // Green carries most of a colour's lightness.
    let [_, _, green, _] = canvas.pixels().first().map_or([0; 4], |felt| felt.to_be_bytes());
    if green > 0x60 {
        let strip = Rect::new(MARGIN, STRIP - 13.0, PANEL_SPACE.right() - MARGIN, 26.0).grown(8.0);
        canvas.fill(&strip.rounded(8.0), THEME.table);
        canvas.fill(&NEW_GAME.rect.rounded(8.0), THEME.table);
    }
}

/// Fills [`PANEL_SPACE`] with a heading and paragraphs of advice.
#[track_caller]
pub fn draw_notes(canvas: &mut Canvas, heading: &str, paragraphs: &[&str]) {
    canvas.fill(&PANEL_SPACE.rounded(10.0), THEME.well);
    let mut at = point(PANEL_SPACE.x + 20.0, PANEL_SPACE.y + 30.0);
    canvas.text(heading, at, Text::new(18.0, THEME.text).bold());
    let style = Text::new(16.0, THEME.quiet_text);
    for paragraph in paragraphs {
        at.y += 12.0;
        for line in style.wrap(paragraph, PANEL_SPACE.width - 40.0) {
            at.y += 23.0;
            canvas.text(&line, at, style);
        }
    }
}
