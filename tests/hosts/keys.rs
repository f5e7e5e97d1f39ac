//! Which keys a program hears, by its recording. A number is a key's place on the keyboard, as
//! X11 counts them, and so presses that key whatever it types.

use crate::desktop::{Desktop, eventually, windows_build};
use test_support::{Run, has_tool};

const DIGITS: &str = "10 11 12 13 14 15 16 17 18 19";
const ALPHABET: &str = "a b c d e f g h i j k l m n o p q r s t u v w x y z";
/// Where a US keyboard has a to z.
const LETTERS: &str =
    "38 56 54 40 26 41 42 43 31 44 45 46 58 57 32 33 24 27 39 28 30 55 25 53 29 52";
/// Down, left, right and up on the number pad.
const PAD: &str = "88 83 85 80";
const LOCALES: [(&str, &str); 3] =
    [("fr", "fr_FR.ISO-8859-1"), ("gr", "el_GR.ISO-8859-7"), ("ru", "ru_RU.KOI8-R")];

/// Asserts which keys step 9 hears, with this layout, when xdotool does `actions`.
#[track_caller]
fn assert_heard(desktop: Option<Desktop>, layout: &str, actions: &[&str], expected: &str) {
    let Some(mut desktop) = desktop.filter(|_| has_tool("setxkbmap")) else { return };
    // The first key from xdotool makes X11 change keyboards, which would undo the layout.
    desktop.xdotool("key shift");
    assert!(desktop.command("setxkbmap").arg(layout).status().unwrap().success());
    let mut program = desktop.program("iter9", "");
    // Wine recognises a layout, and so knows where its keys are, only in that country's locale.
    let locale = LOCALES.into_iter().find(|&(name, _)| name == layout && windows_build().is_some());
    desktop.open(program.envs(locale.map(|(_, locale)| ("LC_ALL", locale))));
    for action in actions {
        desktop.xdotool(action);
    }
    desktop.close();
    let mut heard = desktop.recorded("key");
    // How often an arrow repeats depends on the machine.
    if expected.ends_with("left left left") {
        heard.truncate(expected.split(' ').count());
    }
    assert_eq!(heard.join(" "), expected, "on the layout {layout}");
}

fn hold(key: &str) -> String {
    format!("keydown {key} sleep 0.3 keyup {key}")
}

#[test]
fn only_arrows_repeat() {
    let actions = [&hold("x"), "key --delay 0 x", &hold("Left")];
    assert_heard(Desktop::quick_to_repeat(), "us", &actions, "x x left left left");
    let actions = [&hold("53"), "sleep 0.3 key --delay 0 53"];
    assert_heard(Desktop::quick_to_repeat(), "ru", &actions, "x x");
}

#[test]
fn chords_are_not_letters_but_capitals_are() {
    let chords = "key alt+n ctrl+n alt+shift+n ctrl+1 alt+1 ctrl+space alt+Left";
    assert_heard(Desktop::new(), "us", &[chords, "key n shift+b plus"], "n b +");
}

#[test]
fn a_russian_keyboard_gives_the_letters_in_the_same_places() {
    assert_heard(Desktop::new(), "ru", &[&format!("key {LETTERS}")], ALPHABET);
}

#[test]
fn a_greek_keyboard_gives_the_letters_in_the_same_places() {
    assert_heard(Desktop::new(), "gr", &[&format!("key {LETTERS}")], ALPHABET);
}

#[test]
fn azerty_gives_its_own_letters_and_digits_with_or_without_shift() {
    let actions = [&format!("key {DIGITS} 24 38"), "keydown shift key 12 keyup shift"];
    assert_heard(Desktop::new(), "fr", &actions, "1 2 3 4 5 6 7 8 9 0 a q 3");
}

#[test]
fn the_number_pad_is_arrows_until_num_lock_makes_it_digits() {
    let keys = format!("key {PAD} KP_Enter Num_Lock {PAD}");
    assert_heard(Desktop::new(), "us", &[&keys], "down left right up enter 2 4 6 8");
}

#[test]
fn escape_closes_the_help_first_and_only_once_if_it_is_held() {
    let Some(mut desktop) = Desktop::quick_to_repeat() else { return };
    desktop.open(&mut desktop.program("set-by-step", "--seed 1"));
    desktop.xdotool(&format!("key question {} key a", hold("Escape")));
    assert!(eventually(|| desktop.recorded("key") == ["?", "esc", "a"]));
    desktop.close();
    let state = Run::new("set-by-step").script(&desktop.recording()).describe();
    assert_eq!(state.words("selected"), [state.words("table")[0]]);
}
