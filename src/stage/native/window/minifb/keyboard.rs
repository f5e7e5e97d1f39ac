//! Puts key presses together from minifb's two reports: which key went down, and what it typed.

use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Instant;

use minifb::Key::*;
use minifb::{InputCallback, MENU_KEY_ALT, MENU_KEY_SHIFT, Menu, Window};

use super::unnamed::UnnamedKeys;
use crate::stage::Key;
use crate::stage::live::KeyId;
use crate::stage::native::window::input::{Input, Press};

/// The keys for 0 to 9, and then for a to z.
const PLACES: [minifb::Key; 36] = [
    Key0, Key1, Key2, Key3, Key4, Key5, Key6, Key7, Key8, Key9, A, B, C, D, E, F, G, H, I, J, K, L,
    M, N, O, P, Q, R, S, T, U, V, W, X, Y, Z,
];

enum Signal {
    Down(minifb::Key),
    Up(minifb::Key),
    Typed(char),
}

/// Receives keys from minifb as they happen. Asking for them now and then loses quick presses.
struct Callback(Sender<Signal>);

impl InputCallback for Callback {
    fn add_char(&mut self, code: u32) {
        let _ = char::from_u32(code).map(|typed| self.0.send(Signal::Typed(typed)));
    }

    fn set_key_state(&mut self, key: minifb::Key, is_down: bool) {
        let _ = self.0.send(if is_down { Signal::Down(key) } else { Signal::Up(key) });
    }
}

pub(super) struct Keyboard {
    signals: Receiver<Signal>,
    held: Vec<minifb::Key>,
    has_focus: bool,
    unnamed: UnnamedKeys,
}

impl Keyboard {
    pub fn of(window: &mut Window) -> Keyboard {
        if cfg!(windows) {
            swallow_alt_chords(window);
        }
        let (sender, signals) = mpsc::channel();
        window.set_input_callback(Box::new(Callback(sender)));
        Keyboard { signals, held: Vec::new(), has_focus: false, unnamed: UnnamedKeys::default() }
    }

    /// The presses and releases since the last look.
    pub fn look(&mut self, window: &mut Window) -> Vec<Input> {
        let (mut inputs, now) = (Vec::new(), Instant::now());
        let signals: Vec<Signal> = self.signals.try_iter().collect();
        let mut signals = signals.into_iter().peekable();
        while let Some(signal) = signals.next() {
            match signal {
                Signal::Up(key) => {
                    self.held.retain(|&held| held != key);
                    inputs.push(Input::KeyUp(KeyId(key as u32)));
                }
                Signal::Down(key) => {
                    let is_its_own = |next: &Signal| matches!(next, Signal::Typed(_)) && types(key);
                    let typed = match signals.next_if(is_its_own) {
                        Some(Signal::Typed(typed)) => Some(typed),
                        _ => None,
                    };
                    inputs.extend(self.unnamed.settle().into_iter().flat_map(tap));
                    inputs.extend(self.press(key, typed));
                }
                Signal::Typed(typed) if !self.is_chord(Some(typed)) => {
                    let keys = self.unnamed.press(typed, self.is_shifted(), now);
                    inputs.extend(keys.into_iter().flat_map(tap));
                }
                Signal::Typed(_) => {}
            }
        }
        inputs.extend(self.unnamed.settle_if_due(now).into_iter().flat_map(tap));

        // Another window hears that the keys of Alt+Tab come up.
        if std::mem::replace(&mut self.has_focus, window.is_active()) && !self.has_focus {
            self.held.clear();
            inputs.push(Input::FocusLost);
        }
        inputs
    }

    fn press(&mut self, key: minifb::Key, typed: Option<char>) -> Option<Input> {
        let press = Press { is_repeat: self.held.contains(&key), is_chord: self.is_chord(typed) };
        if !press.is_repeat {
            self.held.push(key);
        }
        let down = |meant: Key| Input::Key(KeyId(key as u32), meant);
        let input = match (key, typed) {
            (Escape, _) => Input::Escape,
            (Enter | NumPadEnter, _) => down(Key::Enter),
            (Backspace, _) => down(Key::Backspace),
            // The number pad types nothing while Num Lock is off.
            (Left, _) | (NumPad4, None) => down(Key::Left),
            (Right, _) | (NumPad6, None) => down(Key::Right),
            (Up, _) | (NumPad8, None) => down(Key::Up),
            (Down, _) | (NumPad2, None) => down(Key::Down),
            _ => down(Key::pressed(typed?, self.place(key, typed?), self.is_shifted())?),
        };
        press.counts_as(input).then_some(input)
    }

    /// The digit or letter that a US keyboard has on this key.
    fn place(&self, key: minifb::Key, typed: char) -> Option<char> {
        // Under X11 these three are named for what they type, which may be far from their US place.
        if matches!(key, Apostrophe | Minus | Semicolon) {
            return self.unnamed.place(typed);
        }
        let mut characters = ('0'..='9').chain('a'..='z').zip(PLACES);
        characters.find_map(|(character, place)| (key == place).then_some(character))
    }

    fn is_shifted(&self) -> bool {
        self.holds(&[LeftShift, RightShift])
    }

    fn is_chord(&self, typed: Option<char>) -> bool {
        // Windows reports AltGr as Ctrl, but Ctrl itself types nothing there that can be seen.
        let is_alt_gr = cfg!(windows) && matches!(typed.and_then(Key::typing), Some(Key::Char(_)));
        !is_alt_gr && self.holds(&[LeftCtrl, RightCtrl, LeftAlt, RightAlt, LeftSuper, RightSuper])
    }

    fn holds(&self, keys: &[minifb::Key]) -> bool {
        keys.iter().any(|key| self.held.contains(key))
    }
}

/// We never hear an unnamed key come up, so it does at once.
fn tap(key: Key) -> [Input; 2] {
    let id = KeyId(Unknown as u32);
    [Input::Key(id, key), Input::KeyUp(id)]
}

/// Whether a character that follows this key's going down can have come from it.
fn types(key: minifb::Key) -> bool {
    !matches!(key, LeftShift | RightShift | CapsLock | Left | Right | Up | Down)
}

/// On Windows minifb never reports Alt, so Alt+n would arrive as n. But it keeps a menu's
/// shortcuts from us, and goes on doing so when the menu has been taken away again.
fn swallow_alt_chords(window: &mut Window) {
    let Ok(mut menu) = Menu::new("") else { return };
    for key in PLACES.into_iter().chain([Space, Enter, Backspace, Left, Right, Up, Down]) {
        for modifiers in [MENU_KEY_ALT, MENU_KEY_ALT | MENU_KEY_SHIFT] {
            menu.add_item("", 0).shortcut(key, modifiers).build();
        }
    }
    // A menu makes the window taller, and minifb hears of sizes only after its first update.
    window.update();
    let handle = window.add_menu(&menu);
    window.remove_menu(handle);
}
