//! The options menu.

use std::ops::RangeInclusive;

use set_by_step::raster::{Canvas, Point, Rect, Text, circle, point};
use set_by_step::stage::{Button, Event, Key, draw_dialog};

use super::THEME;
use super::model::counting::Threshold;
use super::model::rules::Passes;
use super::model::shuffle::{Options, Safe};

const SHEET: Rect = Rect::new(218.0, 66.0, 560.0, 480.0);

const fn row(down: f32, key: char, label: &'static str) -> Button {
    let rect = Rect::new(SHEET.x + 28.0, SHEET.y + down, SHEET.width - 56.0, 44.0);
    Button { rect, label, key: Key::Char(key) }
}

const fn footer(across: f32, key: char, label: &'static str) -> Button {
    let rect = Rect::new(SHEET.x + across, SHEET.bottom() - 68.0, 246.0, 44.0);
    Button { rect, label, key: Key::Char(key) }
}

/// A button for each of [`Safe::ALL`].
pub const SETTINGS: [Button; 3] = [
    row(96.0, '1', "off: any deal"),
    row(148.0, '2', "count: a deal that passes the counting test"),
    row(200.0, '3', "solve: a deal that the solver has won"),
];
const THRESHOLD: Button = row(268.0, 't', "The counting test's threshold (lower is easier)");
const PASSES: Button = row(320.0, 'p', "Passes through the stock");
const DEAL: Button = footer(28.0, 'n', "New deal");
const CLOSE: Button = footer(286.0, 'o', "Back to the game");

/// What the player wants after an event in the menu.
pub enum Reply {
    Stay,
    Close,
    Deal,
}

/// Changes `options` to follow one event.
pub fn update(options: &mut Options, event: Event) -> Reply {
    let Options { safe, threshold, passes } = *options;
    if let Some(chosen) = SETTINGS.iter().position(|button| button.is_pressed(event)) {
        options.safe = Safe::ALL[chosen];
    }
    match event {
        Event::Key(Key::Down) => options.safe = Safe::ALL[(safe as usize + 1) % 3],
        Event::Key(Key::Up) => options.safe = Safe::ALL[(safe as usize + 2) % 3],
        Event::Key(Key::Enter) => return Reply::Close,
        Event::Click(at) if !SHEET.contains(at) => return Reply::Close,
        _ if CLOSE.is_pressed(event) => return Reply::Close,
        _ if DEAL.is_pressed(event) => return Reply::Deal,
        _ if THRESHOLD.is_pressed(event) => {
            options.threshold = Threshold(next_in(Threshold::RANGE, threshold.0));
        }
        _ if PASSES.is_pressed(event) => options.passes = Passes(next_in(1..=3, passes.0)),
        _ => {}
    }
    Reply::Stay
}

/// The number after `number`, going round.
fn next_in(range: RangeInclusive<u8>, number: u8) -> u8 {
    if number < *range.end() { number + 1 } else { *range.start() }
}

pub fn draw(canvas: &mut Canvas, options: Options, pointer: Option<Point>) {
    let right_end = |button: Button| point(button.rect.right() - 24.0, button.rect.centre().y);
    draw_dialog(canvas, &THEME, SHEET, "Options");
    let heading = point(SHEET.x + 28.0, SHEET.y + 78.0);
    canvas.text("Safe shuffle", heading, Text::new(16.0, THEME.text).bold());
    for button in SETTINGS.into_iter().chain([THRESHOLD, PASSES, DEAL, CLOSE]) {
        button.draw(canvas, &THEME, pointer);
    }

    for button in SETTINGS {
        canvas.stroke(&circle(right_end(button), 10.0), 2.0, THEME.quiet_text);
    }
    let chosen = SETTINGS[options.safe as usize];
    canvas.stroke(&chosen.rect.rounded(8.0), 3.0, THEME.accent);
    canvas.fill(&circle(right_end(chosen), 6.0), THEME.accent);

    for (button, value) in [(THRESHOLD, options.threshold.0), (PASSES, options.passes.0)] {
        let style = Text::new(20.0, THEME.accent).bold().centred();
        canvas.text(&value.to_string(), right_end(button), style);
    }
    let note = point(SHEET.centre().x, SHEET.y + 388.0);
    let style = Text::new(14.0, THEME.quiet_text).centred();
    canvas.text("Changes take effect with the next deal.", note, style);
}
