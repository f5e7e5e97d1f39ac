//! Watches the mouse and the window's size. minifb has no callback for these.

use minifb::{MouseButton, MouseMode, Window};

use crate::raster::{Point, point};
use crate::stage::native::window::input::Input;

/// The mouse, and the size of the window that it moves in, as last seen.
#[derive(Default)]
pub(super) struct Mouse {
    size: (usize, usize),
    pointer: Option<Point>,
    button_down: bool,
}

impl Mouse {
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
            changes.push(Input::Resize(size.0, size.1));
        }

        let pointer = window.get_unscaled_mouse_pos(MouseMode::Discard).map(|(x, y)| point(x, y));
        if pointer != std::mem::replace(&mut self.pointer, pointer) {
            changes.push(Input::Hover(pointer));
        }

        changes.extend(pointer.filter(|_| clicked).map(Input::Click));
        changes.extend((was_down && !self.button_down).then_some(Input::MouseUp));
        changes
    }
}
