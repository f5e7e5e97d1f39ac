//! The cards on the table.

use set_by_step::raster::{Canvas, Ink, Rect, Size, Text, point};
use set_by_step::set::view::{Look, place_rect};

use super::super::app::App;
use super::super::motion::{eased, shake};
use super::alert;

pub fn draw(app: &App, canvas: &mut Canvas) {
    let (table, hinted) = (app.round.board.table(), app.round.hinted());
    let progress = app.motion.progress();
    for place in 0..table.len() {
        let rect = place_rect(place, table.len());
        let draw_place = |canvas: &mut Canvas| {
            if table[place].is_some() {
                draw_shadow(canvas, rect);
            }
            if hinted.contains(&place) {
                canvas.stroke(&rect.grown(1.0).rounded(11.0), 4.0, alert(&app.look));
            }
            app.picker.draw_place(canvas, &app.look, table, place);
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

/// Lifts a card off the table, which in the light theme is nearly as pale as the paper.
pub fn draw_shadow(canvas: &mut Canvas, card: Rect) {
    let shadow = Rect { height: card.height + 2.0, ..card }.grown(1.0);
    canvas.fill(&shadow.rounded(11.0), Ink::BLACK.faded(0.2));
}

/// A word on the card's edge, so that a hint shows without its colour.
fn draw_hint_tag(canvas: &mut Canvas, look: &Look, card: Rect) {
    let tag = Rect::around(point(card.centre().x, card.y - 2.0), Size::new(52.0, 18.0));
    canvas.fill(&tag.rounded(9.0), alert(look));
    canvas.text("hint", tag.centre(), Text::new(14.0, look.theme.table).bold().centred());
}
