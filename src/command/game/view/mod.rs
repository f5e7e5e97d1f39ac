//! The finished game as a picture, and as text.

mod covers;
mod description;
mod ending;
mod message;
mod panel;
mod table;

use set_by_step::raster::{Canvas, Ink, Rect, Text, point};
use set_by_step::set::view::Look;
use set_by_step::stage::Button;

use super::app::{App, Cover};
use super::controls::{BUTTONS, Order};
use super::mode::Mode;
use super::options::LIGHT;

pub use description::describe;

/// Where the cards lie, and whatever takes their place.
const SHEET: Rect = Rect::new(24.0, 24.0, 572.0, 528.0);

pub fn draw(app: &App, canvas: &mut Canvas) {
    canvas.clear(app.look.theme.table);
    panel::draw(app, canvas);
    draw_message(app, canvas);
    draw_buttons(app, canvas);
    match app.cover {
        Some(Cover::Pause) => return covers::draw_pause(app, canvas),
        Some(Cover::Help) => return covers::draw_help(&app.look, canvas),
        None if app.round.board.is_over() => ending::draw(app, canvas),
        None => table::draw(app, canvas),
    }
    panel::draw_leaving(app, canvas);
}

/// The ink of hints and of faults. It is neither the selection's nor any card's.
fn alert(look: &Look) -> Ink {
    if look.theme == LIGHT { Ink::rgb(0xA8186E) } else { Ink::rgb(0xFF9BD2) }
}

/// The caption and the value of a counter.
fn tally(count: usize, one: &'static str, many: &'static str) -> (&'static str, String) {
    (if count == 1 { one } else { many }, count.to_string())
}

fn write_centred(canvas: &mut Canvas, words: &str, y: f32, style: Text) {
    canvas.text(words, point(SHEET.centre().x, y), style.centred());
}

/// Writes the message beneath the table, and beside it what names this deal.
fn draw_message(app: &App, canvas: &mut Canvas) {
    let name = match app.round.mode {
        Mode::Daily => app.date.to_string(),
        _ => format!("seed {}", app.round.seed),
    };
    app.look.draw_strip(canvas, &message::message(app), &name);
}

fn draw_buttons(app: &App, canvas: &mut Canvas) {
    let theme = &app.look.theme;
    for (order, button) in BUTTONS {
        let label = match order {
            Order::Pause if app.cover.is_some() => "Play on",
            Order::NewGame if app.round.mode == Mode::Daily => "Start again",
            _ => button.label,
        };
        Button { label, ..button }.draw(canvas, theme, app.picker.pointer());

        let is_on = match order {
            Order::Play(mode) => mode == app.round.mode,
            Order::SwitchMarks => app.look.marks,
            Order::Help => app.cover == Some(Cover::Help),
            _ => false,
        };
        if is_on {
            canvas.stroke(&button.rect.grown(-0.5).rounded(7.5), 3.0, theme.accent);
        }
    }
}
