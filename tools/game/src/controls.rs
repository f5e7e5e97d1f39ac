//! The buttons: which are on the screen, and what they ask for.

use set_by_step::raster::{Rect, point};
use set_by_step::set::view::{NEW_GAME, PICKING_KEYS};
use set_by_step::stage::{Button, Event, Key, Rules};

use super::layout::{Layout, UPRIGHT_BAR, column};
use super::mode::Mode;
use super::players::{Player, Players};

/// What lies where the cards do. Anything but the table hides them and stops the clock.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Screen {
    Table,
    End,
    Pause,
    Help,
    /// The buttons that the upright layout has no room for.
    Menu,
}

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
    SwitchPlayers,
    Help,
    Menu,
    Call(Player),
}

/// Every order that has a key of its own, with its button in the wide layout. The letters `a` to
/// `u` pick cards, and `8` is next to a player's key, so no button has one of those.
const BUTTONS: [(Order, Button); 13] = [
    (Order::Hint, by_new_game(0.0, -52.0, "Hint", 'x')),
    (Order::Undo, by_new_game(182.0, -52.0, "Undo", 'z')),
    (Order::NewGame, NEW_GAME),
    (Order::Pause, by_new_game(182.0, 0.0, "Pause", 'w')),
    (Order::Play(Mode::Classic), in_bar(24.0, "Classic", '1')),
    (Order::Play(Mode::Junior), in_bar(138.0, "Junior", '2')),
    (Order::Play(Mode::Puzzle), in_bar(252.0, "Puzzle", '3')),
    (Order::Play(Mode::Daily), in_bar(366.0, "Daily", '4')),
    (Order::SwitchFamily, in_bar(501.0, "Shapes", '5')),
    (Order::SwitchTheme, in_bar(615.0, "Theme", '6')),
    (Order::SwitchMarks, in_bar(729.0, "Marks", '7')),
    (Order::SwitchPlayers, button(Rect::new(864.0, 561.0, 108.0, 40.0), "Players", '9')),
    (Order::Help, in_bar(864.0, "Help", '?')),
];
const MENU: Button = button(UPRIGHT_BAR, "Menu", 'v');

/// What `--help` and the help sheet say about the keys.
pub const KEYS: &[(&str, &str)] = &[
    PICKING_KEYS[0],
    PICKING_KEYS[1],
    PICKING_KEYS[2],
    ("Backspace", "Deselect all"),
    ("x", "Hint: how many sets, one card, two cards"),
    ("z", "Undo: take back a set, or a new game"),
    ("w", "Pause, or play on"),
    ("0", "New game"),
    ("1, 2", "Play classic, or junior: solid cards only"),
    ("3, 4", "Play a puzzle of six sets, or the daily one"),
    ("5, 6", "Switch the shapes, or the theme"),
    ("7", "Also show each colour by a mark"),
    ("9", "One to four players, who call with 1 to 7"),
    ("?", "Help"),
];

/// All that decides which buttons there are.
#[derive(Clone, Copy, Debug)]
pub struct Controls {
    pub layout: Layout,
    pub screen: Screen,
    pub mode: Mode,
    pub players: Players,
    pub rules: Rules,
}

impl Controls {
    /// What `event` asks for, if anything. A key works even where its button has no room.
    pub fn order(self, event: Event) -> Option<Order> {
        let mut buttons = self.buttons();
        if let Event::Key(_) = event {
            buttons.extend(BUTTONS);
            buttons.retain(|&(order, _)| self.has_its_key(order));
        }
        buttons.iter().find(|(_, button)| button.is_pressed(event)).map(|&(order, _)| order)
    }

    /// While several play, the keys 1 to 7 are theirs, so that a near miss changes nothing.
    pub fn has_its_key(self, order: Order) -> bool {
        use Order::{Play, SwitchFamily, SwitchMarks, SwitchTheme};
        let is_lent = matches!(order, Play(_) | SwitchFamily | SwitchTheme | SwitchMarks);
        !(is_lent && self.players.are_several() && self.screen == Screen::Table)
    }

    /// The buttons that are on the screen.
    pub fn buttons(self) -> Vec<(Order, Button)> {
        let mut buttons = match self.layout {
            Layout::Wide => BUTTONS.to_vec(),
            Layout::Upright => self.upright_buttons(),
        };
        for (order, button) in &mut buttons {
            button.label = self.label(*order).unwrap_or(button.label);
        }
        if self.screen == Screen::Table {
            buttons.extend(self.players.callers().map(|(player, key)| {
                let rect = self.layout.seat(self.players, player);
                (Order::Call(player), Button { rect, label: player.name(), key })
            }));
        }
        buttons
    }

    fn upright_buttons(self) -> Vec<(Order, Button)> {
        use Order::*;
        let in_menu = |y: f32| Rect::new(20.0, y, 320.0, 48.0);
        let next = if self.mode == Mode::Daily { Play(Mode::Puzzle) } else { NewGame };
        let rows: &[(Rect, &[Order])] = match self.screen {
            Screen::Table | Screen::Pause => &[(UPRIGHT_BAR, &[Hint, Undo, Pause, Menu])],
            Screen::End if self.rules == Rules::FIRST => &[(UPRIGHT_BAR, &[Undo, next, Menu])],
            // Undo brings the table back, and has to be under the finger still.
            Screen::End => &[(UPRIGHT_BAR, &[Help, Undo, next, Menu])],
            Screen::Help => &[(UPRIGHT_BAR, &[Help])],
            Screen::Menu => &[
                (in_menu(50.0), &Mode::ALL.map(Play)),
                (in_menu(106.0), &[NewGame, SwitchPlayers]),
                (in_menu(198.0), &[SwitchFamily, SwitchTheme, SwitchMarks]),
                (in_menu(384.0), &[Help]),
                (UPRIGHT_BAR, &[Menu]),
            ],
        };
        let mut buttons = Vec::new();
        for &(row, orders) in rows {
            for (index, &order) in orders.iter().enumerate() {
                let wide = BUTTONS.iter().find(|&&(other, _)| other == order);
                let button = wide.map_or(MENU, |&(_, button)| button);
                let rect = column(row, index, orders.len(), 8.0);
                buttons.push((order, Button { rect, ..button }));
            }
        }
        buttons
    }

    /// What a button says now, if that is not what it usually says.
    fn label(self, order: Order) -> Option<&'static str> {
        let is_upright = self.layout == Layout::Upright;
        Some(match (order, self.screen) {
            (Order::Pause, Screen::Pause | Screen::Help) => "Play on",
            (Order::NewGame, _) if self.mode == Mode::Daily => "Start again",
            (Order::NewGame, Screen::End) if is_upright => "Again",
            (Order::SwitchPlayers, _) if is_upright => self.players.label(),
            (Order::Help, Screen::Menu) => "How to play",
            (Order::Help, Screen::Help) | (Order::Menu, Screen::Menu) if is_upright => {
                "Back to the game"
            }
            _ => return None,
        })
    }
}

const fn button(rect: Rect, label: &'static str, key: char) -> Button {
    Button { rect, label, key: Key::Char(key) }
}

const fn by_new_game(across: f32, down: f32, label: &'static str, key: char) -> Button {
    button(NEW_GAME.rect.moved(point(across, down)), label, key)
}

const fn in_bar(x: f32, label: &'static str, key: char) -> Button {
    button(Rect::new(x, 610.0, 108.0, 40.0), label, key)
}
