//! Where everything is.

use set_by_step::raster::{Point, Rect, Size, point};
use set_by_step::stage::{Button, Key};

use super::model::places::{Place, Places, row_and_column};
use super::model::rules::Position;

pub const WINDOW: Size = Size::new(996.0, 612.0);
pub const CARD: Size = Size::new(84.0, 116.0);
pub const MARGIN: f32 = 24.0;

/// The middle of the pyramid's tip.
pub const TIP: Point = point(346.0, MARGIN + CARD.height / 2.0);
/// From one card to the next along a row, and from one row to the next. A row covers less than
/// half of the one above, so every card's middle shows.
const PITCH: Point = point(92.0, 66.0);

pub const PANEL: Rect = Rect::new(700.0, MARGIN, 272.0, 512.0);
pub const STOCK: Rect = Rect::new(PANEL.x + 24.0, PANEL.y, CARD.width, CARD.height);
pub const WASTE: Rect = STOCK.moved(point(140.0, 0.0));

/// A part of the panel's left half.
pub const fn left_half(y: f32, height: f32) -> Rect {
    Rect::new(PANEL.x, y, 132.0, height)
}

/// A part of the panel's right half.
pub const fn right_half(y: f32, height: f32) -> Rect {
    left_half(y, height).moved(point(140.0, 0.0))
}

const fn wide(y: f32) -> Rect {
    Rect::new(PANEL.x, y, PANEL.width, 40.0)
}

pub const DRAW: Button = Button { rect: wide(192.0), label: "Draw", key: Key::Space };
pub const UNDO: Button =
    Button { rect: left_half(352.0, 40.0), label: "Undo", key: Key::Char('u') };
pub const HINT: Button =
    Button { rect: right_half(352.0, 40.0), label: "Hint", key: Key::Char('h') };
pub const AGAIN: Button =
    Button { rect: wide(400.0), label: "Same deal again", key: Key::Char('r') };
pub const NEW_DEAL: Button = Button { rect: wide(448.0), label: "New deal", key: Key::Char('n') };
pub const OPTIONS: Button = Button { rect: wide(496.0), label: "Options", key: Key::Char('o') };

/// Where the card that was dealt to `place` lies now.
pub fn card_rect(position: Position, place: Place) -> Rect {
    if position.stock().contains(place) {
        STOCK
    } else if position.waste().contains(place) {
        WASTE
    } else {
        let (row, column) = row_and_column(place);
        let across = column as f32 - row as f32 / 2.0;
        Rect::around(TIP + point(across * PITCH.x, row as f32 * PITCH.y), CARD)
    }
}

/// The cards that can be seen. Later ones are drawn over earlier ones.
pub fn visible(position: Position) -> Places {
    position.pyramid() | position.free()
}

/// The topmost card at a point.
pub fn card_at(position: Position, at: Point) -> Option<Place> {
    visible(position).iter().filter(|&place| card_rect(position, place).contains(at)).last()
}
