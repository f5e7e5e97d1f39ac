//! The cards on the table.

use set_by_step::raster::{Canvas, Ink, Rect, Size, Text, point};
use set_by_step::set::view::{Look, label};

use super::alert;
use crate::app::App;
use crate::layout::Layout;
use crate::motion::{eased, shake};

pub fn draw(app: &App, canvas: &mut Canvas) {
    let (board, hinted) = (&app.round.board, app.round.hinted());
    let progress = app.motion.progress();
    for place in 0..board.table().len() {
        let rect = app.layout().place(board, place);
        let draw_place = |canvas: &mut Canvas| {
            if board.table()[place].is_some() {
                draw_shadow(canvas, rect);
            }
            if hinted.contains(&place) {
                canvas.stroke(&rect.grown(1.0).rounded(11.0), 4.0, alert(&app.look));
            }
            match app.layout() {
                Layout::Wide => app.picker.draw_place(canvas, &app.look, board.table(), place),
                Layout::Upright => draw_small_place(app, canvas, place, rect),
            }
            if hinted.contains(&place) {
                draw_hint_tag(canvas, &app.look, rect);
            }
        };
        if app.motion.arriving.contains(&place) {
            canvas.squeezed(rect.centre().x, eased(progress), draw_place);
        } else if app.motion.refused.contains(&place) {
            canvas.zoomed(point((8.0 * shake(progress, 3.0)).round(), 0.0), 1.0, draw_place);
        } else {
            draw_place(canvas);
        }
    }
}

/// A small card has little room to spare, so it shows its letter only if that can be typed.
fn draw_small_place(app: &App, canvas: &mut Canvas, place: usize, rect: Rect) {
    let (table, look) = (app.round.board.table(), &app.look);
    match table[place] {
        Some(card) => look.draw_card(canvas, rect, card),
        None => canvas.fill(&rect.rounded(6.0), look.theme.well),
    }
    if app.device.has_keyboard && table[place].is_some() {
        let style = Text::new(14.0, look.theme.paper_text).bold().centred();
        canvas.text(&label(place).to_string(), point(rect.x + 8.0, rect.y + 8.0), style);
    }
    if app.picker.cursor(table.len()) == Some(place) {
        canvas.stroke(&rect.grown(3.0).rounded(9.0), 2.0, look.theme.text);
    }
    if app.picker.selected().contains(&place) {
        look.draw_selection(canvas, rect);
    }
}

/// Lifts a card off the table, which in the light theme is nearly as pale as the paper.
pub fn draw_shadow(canvas: &mut Canvas, card: Rect) {
    let shadow = Rect { height: card.height + 2.0, ..card }.grown(1.0);
    canvas.fill(&shadow.rounded(1.0 + card.width / 18.0), Ink::BLACK.faded(0.2));
}

/// A word on the card's edge, so that a hint shows without its colour.
fn draw_hint_tag(canvas: &mut Canvas, look: &Look, card: Rect) {
    let tag = Rect::around(point(card.centre().x, card.y - 2.0), Size::new(52.0, 18.0));
    canvas.fill(&tag.rounded(9.0), alert(look));
    canvas.text("hint", tag.centre(), Text::new(14.0, look.theme.table).bold().centred());
}
