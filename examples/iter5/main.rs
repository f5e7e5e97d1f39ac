//! Step 5: the whole deck.

mod card;
mod face;
mod inks;
mod layout;
mod shapes;

use set_by_step::raster::{Canvas, Ink};
use set_by_step::stage;

use crate::card::Card;
use crate::face::draw_card;
use crate::layout::{PLACES, TABLE, place_rect};

const FELT: Ink = Ink::rgb(0x1F4046);

fn draw(canvas: &mut Canvas) {
    canvas.clear(FELT);
    for place in 0..PLACES {
        draw_card(canvas, place_rect(place), Card::from_index(place).digits());
    }
}

fn describe() -> String {
    let codes: Vec<String> = (0..PLACES).map(|place| Card::from_index(place).code()).collect();
    format!("table: {}\n", codes.join(" "))
}

fn main() {
    stage::show_and_tell("Step 5: the whole deck", TABLE, draw, describe);
}

#[cfg(test)]
mod tests {
    use set_by_step::testing::{assert_picture, assert_state, picture};

    use super::*;

    #[test]
    fn the_picture_is_unchanged() {
        assert_picture!("step5", picture(TABLE, draw));
    }

    #[test]
    fn the_text_is_unchanged() {
        assert_state!("step5", describe());
    }
}
