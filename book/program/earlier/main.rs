// from 0 until 6a
// until 1a | //! My game of Set.
// until 2a | //! Step 1: twelve blank cards.
// until 3a | //! Step 2: shapes on the cards.
// until 4a | //! Step 3: colour and fill.
// until 5a | //! Step 4: every card is a number.
//! Step 5: the whole deck.

mod card;
mod face;
mod inks;
mod layout;
mod shapes;

// until 5a | use set_by_step::raster::{Canvas, Ink, Rect, Size, Text, point};
use set_by_step::raster::{Canvas, Ink};
use set_by_step::stage;

use crate::card::Card;
use crate::face::draw_card;
use crate::layout::{PLACES, TABLE, place_rect};
// 2b..3a | use crate::shapes::{OUTLINE_WIDTH, Shape, overlay};

// from 1c
const FELT: Ink = $FELT;
// 1c..3a | const IVORY: Ink = Ink::rgb(0xFFFDF7);
//        | const CORNER_RADIUS: f32 = 10.0;
// 1c..2a | const LINE_WIDTH: f32 = 2.0;

// from 0
fn draw(canvas: &mut Canvas) {
    // 0..1c  | canvas.clear($FELT);
    // 1a..1c | for row in 0..4 {
    //        |     for column in 0..3 {
    //        |         let x = 24.0 + column as f32 * 196.0;
    //        |         let y = 24.0 + row as f32 * 136.0;
    //        |         let outline = Rect::new(x, y, 180.0, 120.0).rounded(10.0);
    //        |         canvas.stroke(&outline, 2.0, Ink::rgb(0xFFFDF7));
    //        |     }
    // from 1c
    canvas.clear(FELT);
    for place in 0..PLACES {
        // 1c..5a | let rect = place_rect(place);
        // 1c..2a | canvas.stroke(&rect.rounded(CORNER_RADIUS), LINE_WIDTH, IVORY);
        // 2a..3a | canvas.fill(&rect.rounded(CORNER_RADIUS), IVORY);
        // 2b..3a | let offsets = match place % 3 {
        //        |     0 => shapes::ONE,
        //        |     1 => shapes::TWO,
        //        |     _ => shapes::THREE,
        //        | };
        // 2b..2c | let polygon = shapes::RECTANGLE;
        // 2c..3a | let shape = match place / 3 {
        //        |     0 => Shape::Rectangle,
        //        |     1 => Shape::X,
        //        |     _ => Shape::O,
        //        | };
        //        | let polygon = shapes::polygon(shape);
        // 2b..3a | for &offset in offsets {
        //        |     let corners = overlay(rect.centre(), offset, polygon);
        //        |     canvas.stroke(&corners, OUTLINE_WIDTH, FELT);
        //        | }
        // 3a..4a | let (column, row) = (place % 3, place / 3);
        // 3a..3c | draw_card(canvas, rect, [column, column, column, row]);
        // 3c..4a | // Colour and fill start further on in each row, so every colour meets every fill.
        //        | let colour = (column + row) % 3;
        //        | let fill = (column + 2 * row) % 3;
        //        | draw_card(canvas, rect, [column, colour, fill, row]);
        // 4a..5a | let index = 10 * place;
        //        | let card = Card::from_index(index);
        //        | draw_card(canvas, rect, card.digits());
        // from 4b
        // until 5a | let caption = format!("{index}   {:?}   {}", card.digits(), card.code());
        //          | canvas.text(&caption, rect.centre() + point(0.0, 48.0), Text::new(14.0, FELT).centred());
        draw_card(canvas, place_rect(place), Card::from_index(place).digits());
    }
}

// from 4c
fn describe() -> String {
    // 4c..5c | let mut text = String::new();
    //        | for index in 0..Card::COUNT {
    //        |     let card = Card::from_index(index);
    //        |     let [a, b, c, d] = card.digits();
    //        |     text += &format!("{index:02}: {a}{b}{c}{d} {} {}\n", card.code(), card.words());
    //        | }
    //        | text
    // from 5c
    let codes: Vec<String> = (0..PLACES).map(|place| Card::from_index(place).code()).collect();
    format!("table: {}\n", codes.join(" "))
}

// from 0
fn main() {
    // until 1a | stage::show("My game of Set", Size::new(620.0, 576.0), draw);
    // until 1b | stage::show("Step 1: twelve blank cards", Size::new(620.0, 576.0), draw);
    // until 2a | stage::show("Step 1: twelve blank cards", TABLE, draw);
    // until 3a | stage::show("Step 2: shapes on the cards", TABLE, draw);
    // until 4a | stage::show("Step 3: colour and fill", TABLE, draw);
    // until 4c | stage::show("Step 4: every card is a number", TABLE, draw);
    // until 5a | stage::show_and_tell("Step 4: every card is a number", TABLE, draw, describe);
    stage::show_and_tell("Step 5: the whole deck", TABLE, draw, describe);
}

// 1..3 | #[test]
//      | fn the_picture_is_unchanged() {
//      |     use set_by_step::testing::{assert_picture, picture};
//      |
// 1..2 |     assert_picture!("step1", picture(TABLE, draw));
// 2..3 |     assert_picture!("step2", picture(TABLE, draw));
// 1..3 | }

// from 3
#[cfg(test)]
mod tests {
    // until 4 | use set_by_step::testing::{assert_picture, picture};
    use set_by_step::testing::{assert_picture, assert_state, picture};

    use super::*;

    #[test]
    fn the_picture_is_unchanged() {
        // until 4 | assert_picture!("step3", picture(TABLE, draw));
        // until 5 | assert_picture!("step4", picture(TABLE, draw));
        assert_picture!("step5", picture(TABLE, draw));
    }

    // from 4
    #[test]
    fn the_text_is_unchanged() {
        // until 5 | assert_state!("step4", describe());
        assert_state!("step5", describe());
    }
}
