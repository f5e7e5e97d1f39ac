// from 9c
//! The list of the sets on the table.

use set_by_step::raster::{Canvas, Point, Rect, Size, Text, point};
use set_by_step::set::view::{PANEL_SPACE, THEME, draw_notes};

use crate::card::Card;
use crate::face::draw_card;
use crate::game::Game;
use crate::solver::all_sets;
use crate::table::label;

// from 9d
/// Where the list begins, below its heading.
const START: Point = point(PANEL_SPACE.x + 20.0, PANEL_SPACE.y + 52.0);
const COLUMN_GAP: f32 = 13.0;
const LABEL_SIZE: f32 = 13.0;

/// One way to lay out the list.
struct Grid {
    columns: usize,
    /// The size of a small card.
    size: Size,
    /// From one small card to the next, across and down.
    pitch: Point,
}

const ROOMY: Grid = Grid { columns: 1, size: Size::new(100.0, 62.0), pitch: point(106.0, 85.0) };
const SNUG: Grid = Grid { columns: 2, size: Size::new(48.0, 31.0), pitch: point(50.0, 49.0) };
const CROWDED: Grid = Grid { columns: 3, size: Size::new(31.0, 20.0), pitch: point(32.0, 34.0) };

// from 9c
/// The sets as a line of text.
pub fn describe(game: &Game) -> String {
    let mut sets = Vec::new();
    for places in all_sets(game.table()) {
        sets.push(game.cards_at(places).map(Card::code).join("+"));
    }
    format!("sets: {}\n", sets.join(" "))
}

// from 9d
/// Draws the sets as small cards. The longer the list, the more columns it has.
pub fn draw(canvas: &mut Canvas, game: &Game) {
    let sets = all_sets(game.table());
    let heading = match sets.len() {
        0 => String::from("No set on the table"),
        1 => String::from("1 set on the table"),
        count => format!("{count} sets on the table"),
    };
    draw_notes(canvas, &heading, &[]);

    let Grid { columns, size, pitch } = match sets.len() {
        0..=4 => ROOMY,
        5..=14 => SNUG,
        _ => CROWDED,
    };
    for (n, places) in sets.into_iter().enumerate() {
        let x = START.x + (n % columns) as f32 * (3.0 * pitch.x + COLUMN_GAP);
        let y = START.y + (n / columns) as f32 * pitch.y;
        for (i, card) in game.cards_at(places).into_iter().enumerate() {
            let rect = Rect::new(x + i as f32 * pitch.x, y, size.width, size.height);
            draw_small_card(canvas, rect, card, label(places[i]));
        }
    }
}

fn draw_small_card(canvas: &mut Canvas, rect: Rect, card: Card, label: char) {
    draw_card(canvas, rect, card.digits());
    let under = point(rect.centre().x, rect.bottom() + LABEL_SIZE / 2.0);
    canvas.text(&label.to_string(), under, Text::new(LABEL_SIZE, THEME.text).centred());
}
