//! A game that moves by itself, in a real window.

use crate::desktop::{Desktop, eventually};
use test_support::Run;

/// Waits until `count` lines of the recording start with `verb`, and the window shows its replay.
#[track_caller]
fn expect_replay(desktop: &Desktop, verb: &str, count: usize) -> Run {
    assert!(eventually(|| desktop.recorded(verb).len() >= count), "{}", desktop.recording());
    let replay = || Run::new("paddle").script(&desktop.recording());
    assert!(eventually(|| desktop.is_showing(&replay().picture())), "{}", desktop.recording());
    replay()
}

#[test]
fn a_key_is_held_until_it_comes_up_or_the_focus_goes() {
    let Some(mut desktop) = Desktop::quick_to_repeat() else { return };
    desktop.open(&mut desktop.program("paddle", ""));
    desktop.xdotool("keydown Left");
    assert!(eventually(|| desktop.recorded("key").len() > 40));
    assert_eq!(desktop.recorded("keyup"), [""; 0], "a repeat is no release");
    desktop.xdotool("keyup Left");
    assert_eq!(expect_replay(&desktop, "keyup", 1).describe().get("paddle"), "40");

    // What comes up is what went down, though the key would type something else by now.
    desktop.xdotool("keydown shift keydown 21 keyup shift keyup 21 keydown Right");
    assert!(eventually(|| desktop.recorded("key").contains(&String::from("right"))));
    let root = desktop.xdotool("search --maxdepth 0 --name .*");
    desktop.xdotool(&format!("windowfocus {}", root.trim()));
    expect_replay(&desktop, "keyup", 3);
    assert_eq!(desktop.recorded("keyup"), ["left", "+", "right"]);
}

#[test]
fn a_rally_by_mouse_replays_to_the_same_score_and_pixels() {
    let Some(desktop) = Desktop::with("paddle", "") else { return };
    desktop.xdotool("mousemove --window WINDOW 100 300 sleep 0.05 mousedown 1");
    assert!(eventually(|| desktop.recorded("click") == ["100 300"]));
    desktop.xdotool("mousemove --window WINDOW 270 300 sleep 0.05 mouseup 1");
    assert!(eventually(|| desktop.recorded("mouseup") == ["270 300"]));
    desktop.xdotool("mousemove --window WINDOW 50 300");
    // A key has the recording catch up. The window rests only once the ball is lost.
    let replay = || Run::new("paddle").script(&desktop.recording());
    assert!(eventually(|| {
        desktop.xdotool("key x sleep 0.3");
        replay().describe().get("message").contains("serve")
    }));
    let state = expect_replay(&desktop, "mouseup", 1).describe();
    assert_eq!(state.get("paddle"), "270");
    assert_ne!(state.get("score"), "0");
}
