//! Reads winit's keys.

use winit::event::KeyEvent;
use winit::keyboard::{self, KeyCode, ModifiersState, NamedKey, PhysicalKey};

use crate::stage::Key;
use crate::stage::live::KeyId;
use crate::stage::native::window::input::{Input, Press};

/// What the program should hear of a key's going down or up, if anything.
pub(super) fn read(event: &KeyEvent, modifiers: ModifiersState) -> Option<Input> {
    let id = KeyId(match event.physical_key {
        PhysicalKey::Code(code) => code as u32,
        PhysicalKey::Unidentified(_) => u32::MAX,
    });
    if !event.state.is_pressed() {
        return Some(Input::KeyUp(id));
    }
    // After an accent that waits for its letter, the text may have two characters.
    let typed = event.text.as_ref().and_then(|text| text.chars().last());
    let place = place(event.physical_key);
    let typing = typed.and_then(|typed| Key::pressed(typed, place, modifiers.shift_key()));
    let input = match (typing, &event.logical_key) {
        (Some(key), _) => Input::Key(id, key),
        (None, keyboard::Key::Named(NamedKey::Escape)) => Input::Escape,
        (None, keyboard::Key::Named(name)) => Input::Key(id, named(*name)?),
        _ => return None,
    };
    let is_chord = modifiers.control_key() || modifiers.alt_key() || modifiers.super_key();
    let press = Press { is_repeat: event.repeat, is_chord };
    press.counts_as(input).then_some(input)
}

fn named(name: NamedKey) -> Option<Key> {
    Some(match name {
        NamedKey::Space => Key::Space,
        NamedKey::Enter => Key::Enter,
        NamedKey::Backspace => Key::Backspace,
        NamedKey::ArrowLeft => Key::Left,
        NamedKey::ArrowRight => Key::Right,
        NamedKey::ArrowUp => Key::Up,
        NamedKey::ArrowDown => Key::Down,
        _ => return None,
    })
}

/// The digit or letter that a US keyboard has on this key.
fn place(key: PhysicalKey) -> Option<char> {
    use KeyCode::*;
    const PLACES: [KeyCode; 36] = [
        Digit0, Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9, KeyA, KeyB,
        KeyC, KeyD, KeyE, KeyF, KeyG, KeyH, KeyI, KeyJ, KeyK, KeyL, KeyM, KeyN, KeyO, KeyP, KeyQ,
        KeyR, KeyS, KeyT, KeyU, KeyV, KeyW, KeyX, KeyY, KeyZ,
    ];
    let mut characters = ('0'..='9').chain('a'..='z').zip(PLACES);
    characters.find_map(|(character, code)| (key == code).then_some(character))
}
