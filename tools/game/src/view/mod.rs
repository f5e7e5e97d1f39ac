//! The finished game as a picture, as lines of text, and as speech.

mod covers;
mod description;
mod ending;
mod found;
mod message;
mod panel;
mod seats;
mod speech;
mod table;
mod verdict;

use set_by_step::raster::{Canvas, Ink, Rect, Text, point};
use set_by_step::set::view::Look;
use set_by_step::stage::draw_paragraph;

use super::app::App;
use super::controls::{Order, Screen};
use super::date::Date;
use super::layout::{Layout, UPRIGHT_MESSAGE};
use super::mode::Mode;
use super::options::LIGHT;

pub use description::describe;
pub use speech::speak;

pub fn draw(app: &App, canvas: &mut Canvas) {
    canvas.clear(app.look.theme.table);
    panel::draw(app, canvas);
    if app.screen() == Screen::Menu {
        covers::draw_menu(app, canvas);
    }
    draw_message(app, canvas);
    draw_buttons(app, canvas);
    match app.screen() {
        Screen::Table => table::draw(app, canvas),
        Screen::End => ending::draw(app, canvas),
        Screen::Pause => return covers::draw_pause(app, canvas),
        Screen::Help => return covers::draw_help(app, canvas),
        Screen::Menu => return,
    }
    found::draw_leaving(app, canvas);
}

/// The ink of hints and of faults. It is neither the selection's nor any card's.
fn alert(look: &Look) -> Ink {
    if look.theme == LIGHT { Ink::rgb(0xA8186E) } else { Ink::rgb(0xFF9BD2) }
}

/// The caption and the value of a counter.
fn tally(count: usize, one: &'static str, many: &'static str) -> (&'static str, String) {
    (if count == 1 { one } else { many }, count.to_string())
}

/// A score, with a dash that can be seen from the back of a room.
fn signed(score: i32) -> String {
    score.to_string().replace('-', "–")
}

/// What a player needs to get this deal again.
fn deal_name(app: &App) -> String {
    match app.round.mode {
        Mode::Daily => Date::of_seed(app.round.seed).to_string(),
        _ => format!("seed {}", app.round.seed),
    }
}

/// Writes a line across the middle of `rect`, so far `down` from its top.
fn write_centred(canvas: &mut Canvas, rect: Rect, down: f32, words: &str, style: Text) {
    canvas.text(words, point(rect.centre().x, rect.y + down), style.centred());
}

/// Writes the message beneath the table, and if there is room the name of the deal beside it.
fn draw_message(app: &App, canvas: &mut Canvas) {
    let (theme, words) = (&app.look.theme, message::message(app));
    if app.layout() == Layout::Upright {
        let (at, width) = (UPRIGHT_MESSAGE.centre(), UPRIGHT_MESSAGE.width);
        let style = Text::new(14.0, theme.text).centred();
        return draw_paragraph(canvas, &words, at, width, 17.0, style);
    }
    let (start, end) = (point(24.0, 582.0), point(848.0, 582.0));
    let (name, quiet) = (deal_name(app), Text::new(14.0, theme.quiet_text).right_aligned());
    canvas.text(&name, end, quiet);
    let width = end.x - start.x - quiet.width(&name) - 16.0;
    draw_paragraph(canvas, &words, start, width, 20.0, Text::new(16.0, theme.text));
}

fn draw_buttons(app: &App, canvas: &mut Canvas) {
    let (theme, controls) = (&app.look.theme, app.controls());
    let shows_keys = app.device.has_keyboard && controls.layout == Layout::Wide;
    for (order, button) in controls.buttons() {
        let is_on = match order {
            // The panel draws these, with the scores.
            Order::Call(_) => continue,
            Order::Play(mode) => mode == app.round.mode,
            Order::SwitchMarks => app.look.marks,
            Order::Help => controls.screen == Screen::Help && controls.layout == Layout::Wide,
            _ => false,
        };
        if shows_keys && controls.has_its_key(order) {
            button.draw(canvas, theme, app.pointer);
        } else {
            button.draw_without_key(canvas, theme);
        }
        if is_on {
            canvas.stroke(&button.rect.grown(-0.5).rounded(7.5), 3.0, theme.accent);
        }
    }
}
