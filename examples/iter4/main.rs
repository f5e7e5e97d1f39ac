//! Step 4: every card is a number.

mod card;
mod face;
mod inks;
mod layout;
mod shapes;

use set_by_step::raster::{Canvas, Ink, Text, point};
use set_by_step::stage;

use crate::card::Card;
use crate::face::draw_card;
use crate::layout::{PLACES, TABLE, place_rect};

const FELT: Ink = Ink::rgb(0x1F4046);

fn draw(canvas: &mut Canvas) {
    canvas.clear(FELT);
    for place in 0..PLACES {
        let rect = place_rect(place);
        let index = 10 * place;
        let card = Card::from_index(index);
        draw_card(canvas, rect, card.digits());
        let caption = format!("{index}   {:?}   {}", card.digits(), card.code());
        canvas.text(&caption, rect.centre() + point(0.0, 48.0), Text::new(14.0, FELT).centred());
    }
}

fn describe() -> String {
    let mut text = String::new();
    for index in 0..Card::COUNT {
        let card = Card::from_index(index);
        let [a, b, c, d] = card.digits();
        text += &format!("{index:02}: {a}{b}{c}{d} {} {}\n", card.code(), card.words());
    }
    text
}

fn main() {
    stage::show_and_tell("Step 4: every card is a number", TABLE, draw, describe);
}

#[cfg(test)]
mod tests {
    use set_by_step::testing::{assert_picture, assert_state, picture};

    use super::*;

    #[test]
    fn the_picture_is_unchanged() {
        assert_picture!("step4", picture(TABLE, draw));
    }

    #[test]
    fn the_text_is_unchanged() {
        assert_state!("step4", describe());
    }
}
