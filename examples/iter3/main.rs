//! Step 3: colour and fill.

mod face;
mod inks;
mod layout;
mod shapes;

use set_by_step::raster::{Canvas, Ink};
use set_by_step::stage;

use crate::face::draw_card;
use crate::layout::{PLACES, TABLE, place_rect};

const FELT: Ink = Ink::rgb(0x1F4046);

fn draw(canvas: &mut Canvas) {
    canvas.clear(FELT);
    for place in 0..PLACES {
        let rect = place_rect(place);
        let (column, row) = (place % 3, place / 3);
        // Colour and fill start further on in each row, so every colour meets every fill.
        let colour = (column + row) % 3;
        let fill = (column + 2 * row) % 3;
        draw_card(canvas, rect, [column, colour, fill, row]);
    }
}

fn main() {
    stage::show("Step 3: colour and fill", TABLE, draw);
}

#[cfg(test)]
mod tests {
    use set_by_step::testing::{assert_picture, picture};

    use super::*;

    #[test]
    fn the_picture_is_unchanged() {
        assert_picture!("step3", picture(TABLE, draw));
    }
}
