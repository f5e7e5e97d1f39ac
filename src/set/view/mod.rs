//! How Set looks, and how its cards are chosen. The model never imports any of this.

mod classic;
mod face;
mod layout;
mod panel;
mod picker;
mod shapes;

pub use face::{INKS, Look, Stamp, THEME, draw_blank_card, draw_card};
pub use layout::{CARD, TABLE, place_rect, table_size};
pub use panel::{GAME_WINDOW, NEW_GAME, PANEL_SPACE, Panel, draw_message, draw_notes};
pub use picker::{PICKING_KEYS, Picker, draw_place, draw_selection, label, locate};
pub use shapes::{OFFSETS, OUTLINE_WIDTH, POLYGONS, overlay};
