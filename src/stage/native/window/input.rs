//! What a window reports, whichever crate it comes from.

use crate::raster::Point;
use crate::stage::Key;
use crate::stage::live::KeyId;

// ANCHOR: input
/// Something that the user did. Points and sizes are in the window's pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Input {
    Click(Point),
    MouseUp,
    /// The pointer has moved, or with `None` has left the window.
    Hover(Option<Point>),
    Key(KeyId, Key),
    KeyUp(KeyId),
    Escape,
    FocusLost,
    Resize(usize, usize),
    Close,
}
// ANCHOR_END: input

/// How a key came to be down.
#[derive(Clone, Copy)]
pub(super) struct Press {
    /// The system is repeating a key that is held.
    pub is_repeat: bool,
    /// Ctrl, Alt or the system's own key is held too, so the press is meant for the system.
    pub is_chord: bool,
}

impl Press {
    /// Whether the program should hear of this press, which would be `input`.
    pub fn counts_as(self, input: Input) -> bool {
        let may_repeat = matches!(input, Input::Key(_, key) if key.repeats());
        !self.is_chord && (may_repeat || !self.is_repeat)
    }
}
