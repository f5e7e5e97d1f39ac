//! The buttons: where they are, and what they ask for.

use set_by_step::raster::{Rect, Size, point};
use set_by_step::set::view::{GAME_WINDOW, NEW_GAME, PICKING_KEYS};
use set_by_step::stage::{Button, Event, Key};

use super::mode::Mode;

/// Step 9's window, with a bar of buttons beneath it.
pub const WINDOW: Size = Size::new(GAME_WINDOW.width, 668.0);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    Hint,
    Undo,
    NewGame,
    Pause,
    Play(Mode),
    SwitchFamily,
    SwitchTheme,
    SwitchMarks,
    Help,
}

/// The letters `a` to `u` pick cards, so no button has one of those.
pub const BUTTONS: [(Order, Button); 12] = [
    (Order::Hint, by_new_game(0.0, -1.0, "Hint", 'x')),
    (Order::Undo, by_new_game(1.0, -1.0, "Undo", 'z')),
    (Order::NewGame, NEW_GAME),
    (Order::Pause, by_new_game(1.0, 0.0, "Pause", 'w')),
    (Order::Play(Mode::Classic), in_bar(24.0, "Classic", '1')),
    (Order::Play(Mode::Junior), in_bar(138.0, "Junior", '2')),
    (Order::Play(Mode::Puzzle), in_bar(252.0, "Puzzle", '3')),
    (Order::Play(Mode::Daily), in_bar(366.0, "Daily", '4')),
    (Order::SwitchFamily, in_bar(501.0, "Shapes", '5')),
    (Order::SwitchTheme, in_bar(615.0, "Theme", '6')),
    (Order::SwitchMarks, in_bar(729.0, "Marks", '7')),
    (Order::Help, in_bar(864.0, "Help", '?')),
];

/// What `--help` and the help sheet say about the keys.
pub const KEYS: &[(&str, &str)] = &[
    PICKING_KEYS[0],
    PICKING_KEYS[1],
    PICKING_KEYS[2],
    ("Backspace", "Deselect all"),
    ("x", "Hint: how many sets, one card, two cards"),
    ("z", "Undo: put the last set back"),
    ("w", "Pause, or play on"),
    ("0", "New game"),
    ("1, 2", "Play classic, or junior: solid cards only"),
    ("3, 4", "Play a puzzle of six sets, or the daily one"),
    ("5, 6", "Switch the shapes, or the theme"),
    ("7", "Also show each colour by a mark"),
    ("?", "Help"),
];

/// What `event` asks for, if it presses a button.
pub fn order(event: Event) -> Option<Order> {
    BUTTONS.iter().find(|(_, button)| button.is_pressed(event)).map(|&(order, _)| order)
}

const fn by_new_game(columns: f32, rows: f32, label: &'static str, key: char) -> Button {
    let rect = NEW_GAME.rect.moved(point(182.0 * columns, 52.0 * rows));
    Button { rect, label, key: Key::Char(key) }
}

const fn in_bar(x: f32, label: &'static str, key: char) -> Button {
    Button { rect: Rect::new(x, 610.0, 108.0, 40.0), label, key: Key::Char(key) }
}
