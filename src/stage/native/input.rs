//! Turns what minifb knows of the mouse, the keys and the window into a stream of changes.

use std::sync::mpsc::Sender;

use minifb::{InputCallback, MouseButton, MouseMode, Window};

use crate::raster::{Point, point};
use crate::stage::Key;

/// The most pixels that we draw along a side. A larger window is left blank beyond them.
const LARGEST_SIDE: usize = 8192;

/// Something that the user did. Points are in the window's pixels.
pub(super) enum Input {
    Click(Point),
    Hover(Point),
    Key(Key),
    Resize(usize, usize),
    Close,
}

/// Receives keys from minifb as they happen. Asking for them now and then loses quick presses.
pub(super) struct Keyboard(pub Sender<Input>);

impl InputCallback for Keyboard {
    /// Letters are taken as typed, so that they are right on every keyboard layout.
    fn add_char(&mut self, code: u32) {
        if let Some(key) = char::from_u32(code).and_then(Key::typing) {
            let _ = self.0.send(Input::Key(key));
        }
    }

    fn set_key_state(&mut self, key: minifb::Key, is_down: bool) {
        let input = match key {
            _ if !is_down => return,
            minifb::Key::Escape => Input::Close,
            minifb::Key::Enter | minifb::Key::NumPadEnter => Input::Key(Key::Enter),
            minifb::Key::Backspace => Input::Key(Key::Backspace),
            minifb::Key::Left => Input::Key(Key::Left),
            minifb::Key::Right => Input::Key(Key::Right),
            minifb::Key::Up => Input::Key(Key::Up),
            minifb::Key::Down => Input::Key(Key::Down),
            _ => return,
        };
        let _ = self.0.send(input);
    }
}

/// The mouse and the window's size as last seen. minifb has no callback for these.
#[derive(Default)]
pub(super) struct Watcher {
    size: (usize, usize),
    pointer: Option<Point>,
    button_down: bool,
}

impl Watcher {
    /// What has changed since the last look.
    pub fn look(&mut self, window: &mut Window) -> Vec<Input> {
        let mut changes = Vec::new();

        let was_down = self.button_down;
        self.button_down = window.get_mouse_down(MouseButton::Left);
        let clicked = self.button_down && !was_down;
        if clicked {
            // minifb reads the position before the button, and a touch changes both at once.
            window.update();
        }

        let size = window.get_size();
        if size != std::mem::replace(&mut self.size, size) {
            changes.push(Input::Resize(size.0.min(LARGEST_SIDE), size.1.min(LARGEST_SIDE)));
        }

        let pointer = window.get_unscaled_mouse_pos(MouseMode::Discard).map(|(x, y)| point(x, y));
        if pointer != std::mem::replace(&mut self.pointer, pointer) {
            changes.push(Input::Hover(pointer.unwrap_or(point(-1.0, -1.0))));
        }

        changes.extend(pointer.filter(|_| clicked).map(Input::Click));
        changes
    }
}
