//! Where everything is, on a wide screen and on an upright one.

use set_by_step::raster::{Rect, Size};
use set_by_step::set::view::{GAME_WINDOW, PANEL_SPACE, TABLE, place_rect};

use super::board::{Board, Goal};
use super::players::{Player, Players};

/// Step 9's window, with a bar of buttons beneath it.
pub const WIDE_SIZE: Size = Size::new(GAME_WINDOW.width, 668.0);
/// The part of the wide panel between its counters and its buttons.
pub const WELL: Rect = Rect { height: 348.0, ..PANEL_SPACE };

/// As wide as a small phone, so that a unit is never less than one of its pixels.
pub const UPRIGHT_SIZE: Size = Size::new(360.0, 580.0);
pub const UPRIGHT_TOP: Rect = Rect::new(8.0, 8.0, 344.0, 56.0);
const UPRIGHT_TABLE: Rect = Rect::new(8.0, 72.0, 344.0, 372.0);
/// A puzzle has only twelve cards, which leaves the foot of the table for the sets found.
const UPRIGHT_LIST: Rect = Rect::new(8.0, 352.0, 344.0, 92.0);
pub const UPRIGHT_MESSAGE: Rect = Rect::new(8.0, 448.0, 344.0, 72.0);
pub const UPRIGHT_BAR: Rect = Rect::new(8.0, 524.0, 344.0, 48.0);

/// The list of sets found has room for this many, and shows the latest.
pub const LISTED_SETS: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    Wide,
    Upright,
}

impl Layout {
    /// Where the help, the menu or the end of the game lies, in place of the cards.
    pub fn sheet(self) -> Rect {
        match self {
            Layout::Wide => Rect::new(24.0, 24.0, 572.0, 528.0),
            Layout::Upright => Rect { height: UPRIGHT_TABLE.bottom() - 8.0, ..UPRIGHT_TOP },
        }
    }

    /// Where a click is a click on the table, even if it misses the cards.
    pub fn table(self) -> Rect {
        match self {
            Layout::Wide => Rect::new(0.0, 0.0, TABLE.width, TABLE.height),
            Layout::Upright => UPRIGHT_TABLE,
        }
    }

    // ANCHOR: place
    pub fn place(self, board: &Board, place: usize) -> Rect {
        let places = board.table().len();
        let table = match (self, board.goal()) {
            (Layout::Wide, _) => return place_rect(place, places),
            (Layout::Upright, Goal::EmptyTheDeck) => UPRIGHT_TABLE,
            (Layout::Upright, Goal::FindEverySet) => Rect { height: 270.0, ..UPRIGHT_TABLE },
        };
        column(row(table, place / 3, places.div_ceil(3), 6.0), place % 3, 3, 7.0)
    }
    // ANCHOR_END: place

    /// The button with which `player` calls.
    pub fn seat(self, players: Players, player: Player) -> Rect {
        let seats = match self {
            Layout::Wide => Rect::new(WELL.x + 16.0, WELL.y + 46.0, 320.0, 150.0),
            Layout::Upright => UPRIGHT_TOP,
        };
        column(seats, player.seat(), players.count(), 8.0)
    }

    /// Where one small card of a set goes in the list of those found.
    pub fn slot(self, players: Players, set: usize, card: usize) -> Rect {
        let list = match self {
            Layout::Wide if players.are_several() => {
                Rect::new(WELL.x + 16.0, WELL.y + 240.0, 320.0, 95.0)
            }
            Layout::Wide => {
                let (x, y) = (20.0 + 106.0 * card as f32, 46.0 + 49.0 * set as f32);
                return Rect::new(WELL.x + x, WELL.y + y, 100.0, 44.0);
            }
            Layout::Upright => UPRIGHT_LIST,
        };
        // With little room, each set stands in a column.
        row(column(list, set, LISTED_SETS, 8.0), card, 3, 1.0)
    }
}

/// One of `count` equal columns of `rect`, which lie `gap` apart.
pub fn column(rect: Rect, index: usize, count: usize, gap: f32) -> Rect {
    let pitch = (rect.width + gap) / count as f32;
    Rect { x: (rect.x + pitch * index as f32).round(), width: (pitch - gap).round(), ..rect }
}

fn row(rect: Rect, index: usize, count: usize, gap: f32) -> Rect {
    let pitch = (rect.height + gap) / count as f32;
    Rect { y: (rect.y + pitch * index as f32).round(), height: (pitch - gap).round(), ..rect }
}
