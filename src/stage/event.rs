//! What can happen to a program.

use std::time::Duration;

use crate::raster::Point;

// ANCHOR: event
/// Something that happened. Points are in the program's own units, whatever the window's size.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Event {
    /// The mouse button went down here, or a finger tapped.
    Click(Point),
    /// The button came up here, perhaps out of the picture. One follows each click.
    MouseUp(Point),
    /// The mouse moved here, perhaps out of the picture.
    Hover(Point),
    /// A key was pressed. An arrow that is held repeats, with no `KeyUp` in between.
    Key(Key),
    /// A key was let go, or the window lost the focus while it was down.
    KeyUp(Key),
    /// This much time has passed since the last tick. It is 16 ms while something moves,
    /// but after a rest or a pause it may be an hour.
    Tick(Duration),
}
// ANCHOR_END: event

/// What a program did with Esc.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Escape {
    /// It closed something of its own, such as a menu.
    Used,
    /// It had nothing to close, so the host ends it.
    Unused,
}

/// A key. Esc is not among them: see [`Program::on_escape`](super::Program::on_escape).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Key {
    /// A key that types a character. Letters arrive in lower case.
    Char(char),
    /// The space bar.
    Space,
    /// Enter, or Return.
    Enter,
    /// Backspace.
    Backspace,
    /// The left arrow.
    Left,
    /// The right arrow.
    Right,
    /// The up arrow.
    Up,
    /// The down arrow.
    Down,
}

impl Key {
    /// The keys that a script calls by name.
    pub(super) const NAMED: [(&str, Key); 7] = [
        ("space", Key::Space),
        ("enter", Key::Enter),
        ("backspace", Key::Backspace),
        ("left", Key::Left),
        ("right", Key::Right),
        ("up", Key::Up),
        ("down", Key::Down),
    ];

    /// The key that types `character`, if it is one that can be seen, or a space.
    pub(super) fn typing(character: char) -> Option<Key> {
        // macOS types its arrow and function keys as characters from this private range.
        let private = ('\u{E000}'..='\u{F8FF}').contains(&character);
        match character {
            ' ' => Some(Key::Space),
            _ if character.is_control() || character.is_whitespace() || private => None,
            _ => character.to_lowercase().next().map(Key::Char),
        }
    }

    /// The key that a player means by typing `typed`, whatever the keyboard's layout. `place` is
    /// the letter or digit that a US keyboard has there.
    pub(super) fn pressed(typed: char, place: Option<char>, is_shifted: bool) -> Option<Key> {
        let is_foreign_letter = typed.is_alphabetic() && !typed.is_ascii();
        Key::typing(match place {
            // A Greek keyboard has a semicolon in place of its q.
            Some('q') if typed == ';' => 'q',
            Some(letter @ 'a'..='z') if is_foreign_letter => letter,
            // AZERTY needs Shift for its digits. A Czech keyboard has its only + among them.
            Some(digit @ '0'..='9') if !is_shifted && typed != '+' => digit,
            _ => typed,
        })
    }

    /// Whether holding the key down presses it again and again. Only arrows do that harmlessly.
    pub(super) fn repeats(self) -> bool {
        matches!(self, Key::Left | Key::Right | Key::Up | Key::Down)
    }

    /// The key with this name, or the one that types this single character.
    pub(super) fn named(name: &str) -> Option<Key> {
        let mut characters = name.chars();
        if let (Some(only), None) = (characters.next(), characters.next()) {
            return Key::typing(only);
        }
        let named = Key::NAMED.iter().find(|(known, _)| known.eq_ignore_ascii_case(name));
        named.map(|&(_, key)| key)
    }

    /// What is printed on the key.
    pub(super) fn cap(self) -> String {
        let name = Key::NAMED.iter().find(|&&(_, key)| key == self);
        match self {
            Key::Char(character) => character.to_string(),
            _ => name.map(|&(name, _)| name.to_owned()).unwrap_or_default(),
        }
    }
}
