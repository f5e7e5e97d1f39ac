//! Real clicks and keys in a real window. The screen has to show, pixel for pixel, what the same
//! program draws with no window.

use std::fs;
use std::time::Duration;

use set_by_step::raster::point;
use set_by_step::set::all_sets;
use set_by_step::set::view::{label, place_rect};

use crate::desktop::{Desktop, SCREEN_HEIGHT, SCREEN_WIDTH, eventually, within};
use test_support::Run;

fn twin() -> Run {
    Run::new("iter9").seed(1)
}

/// The first set on the table after `script`, and the number of places.
fn next_set(script: &str) -> Option<([usize; 3], usize)> {
    let table = twin().script(script).describe().table();
    Some((*all_sets(&table).first()?, table.len()))
}

#[test]
fn a_picture_and_a_game_are_shown_and_close_on_escape() {
    let Some(mut desktop) = Desktop::new() else { return };
    for name in ["iter3", "iter9"] {
        desktop.open(&mut desktop.program(name, "--seed 1"));
        desktop.expect(&Run::new(name).seed(1).picture());
        desktop.close();
    }
}

#[test]
fn a_game_is_played_to_its_end_by_mouse_in_a_resized_window() {
    let Some(desktop) = Desktop::with("iter9", "--seed 1") else { return };
    // At this size the picture is 1.25 times as large, with 100 pixels to spare on either side.
    desktop.xdotool("windowmove WINDOW 40 40 windowsize WINDOW 1445 765");
    let enlarged = |script: &str| twin().args(["--scale", "1.25"]).script(script).picture();
    desktop.expect(&enlarged(""));

    let (mut script, mut clicks) = (String::new(), 0);
    while let Some((set, places)) = next_set(&script) {
        for place in set {
            // Near a corner, where a click that is mapped wrongly would miss.
            let card = place_rect(place, places);
            let at = point(card.right() - 3.0, card.y + 3.0);
            let (x, y) = ((140.0 + 1.25 * at.x) as u32, (40.0 + 1.25 * at.y) as u32);
            script += &format!("move {0} {1}\nclick {0} {1}\n", at.x, at.y);
            clicks += 1;
            // The button stays down until the click is heard. Only if the program was kept from
            // looking all the while that it was up does it have to be pressed again.
            assert!(eventually(|| {
                desktop.xdotool(&format!("mouseup 1 mousemove {x} {y} sleep 0.02 mousedown 1"));
                within(Duration::from_secs(3), || desktop.recorded("click").len() == clicks)
            }));
        }
    }
    desktop.xdotool("windowsize WINDOW 1245 765");
    desktop.expect(&enlarged(&script));
    assert_eq!(twin().script(&desktop.recording()).describe().get("status"), "over");
}

#[test]
fn a_game_is_played_to_its_end_by_keys_typed_with_no_pause() {
    let Some(desktop) = Desktop::with("iter9", "--seed 1") else { return };
    desktop.xdotool("key --delay 0 Right Down Down Up Left Return");
    let mut script = String::from("key right\nkey down\nkey down\nkey up\nkey left\nkey enter\n");
    desktop.expect(&twin().script(&script).picture());

    let mut keys = String::from("key --delay 0 space");
    script += "key space\n";
    while let Some((set, _)) = next_set(&script) {
        for letter in set.map(label) {
            keys += &format!(" {letter}");
            script += &format!("key {letter}\n");
        }
    }
    desktop.xdotool(&keys);
    desktop.expect(&twin().script(&script).picture());
    assert_eq!(twin().script(&script).describe().get("status"), "over");
}

#[cfg(feature = "winit")]
#[test]
fn fifty_instant_clicks_all_count() {
    let Some(mut desktop) = Desktop::with("iter9", "--seed 1") else { return };
    let picture = twin().picture();
    desktop.expect(&picture);
    desktop.expect_instant_clicks(&picture);
    desktop.close();
}

#[test]
fn a_window_too_large_for_the_screen_opens_smaller_and_whole() {
    let Some(desktop) = Desktop::with("iter9", "--seed 1 --scale 3") else { return };
    desktop.xdotool("windowmove --sync WINDOW 0 40");
    let frame = desktop.frame();
    assert!(frame.right() <= SCREEN_WIDTH as f32 && frame.bottom() <= SCREEN_HEIGHT as f32);
    assert!(frame.height > 0.85 * SCREEN_HEIGHT as f32, "{frame:?}");
    let scale = (frame.width / 996.0).min(frame.height / 612.0);
    desktop.expect(&twin().args(["--scale", &scale.to_string()]).picture());
}

#[test]
fn a_killed_program_goes_on_from_its_recording() {
    let Some(mut desktop) = Desktop::with("iter9", "") else { return };
    desktop.xdotool("key a");
    assert!(eventually(|| desktop.recorded("key") == ["a"]));
    let first = desktop.recording();

    desktop.open(&mut desktop.program("iter9", "--script played.txt"));
    desktop.xdotool("key e");
    let seed = Run::new("iter9").script(&first).describe().get("seed").parse().unwrap();
    desktop.expect(&Run::new("iter9").seed(seed).script("key a\nkey e").picture());
    desktop.close();
    assert!(desktop.recording().starts_with(&first));
    assert_eq!(desktop.recorded("key"), ["a", "e"]);
    assert_eq!(fs::read_dir(desktop.folder()).unwrap().count(), 2, "the screen and the recording");
}

#[test]
fn the_inspector_passes_play_on_to_the_program_until_it_is_paused() {
    let Some(mut desktop) = Desktop::with("iter9", "--seed 1 --inspect") else { return };
    let inspected = twin().args(["--inspect"]).script("move 610 10\nkey a\nkey e").picture();
    let (left, top) = desktop.corner_of(&inspected);
    let (x, y) = (left + 610, top + 10);
    desktop.xdotool(&format!("mousemove {x} {y} key --delay 0 a e Escape 3 4 b"));
    desktop.expect(&inspected);
    assert!(inspected.height() > twin().picture().height());
    desktop.close();
    assert_eq!(desktop.recorded("key"), ["a", "e"]);
}
