//! The finished game, Concentration and Pyramid, each played to its end in a real window.

use set_by_step::raster::Rect;
use set_by_step::set::view::label;

use crate::desktop::Desktop;
use test_support::{Description, Run, perfect_memory};

/// Types the keys that `next` chooses, until the game is over. Then `part` of the window has to show
/// what a script of those keys does. The part leaves out any clock.
fn play_out(
    desktop: &mut Desktop,
    (name, flags): (&str, &str),
    part: Rect,
    mut next: impl FnMut(&Description) -> String,
) {
    desktop.open(&mut desktop.program(name, flags));
    let twin = |script: &str| Run::new(name).args(flags.split(' ')).script(script);
    desktop.expect_part(&twin("").picture(), part);

    let (mut keys, mut script) = (String::new(), String::new());
    loop {
        let state = twin(&script).describe();
        if state.get("status") != "playing" {
            assert_ne!(state.get("status"), "lost");
            break;
        }
        for key in next(&state).split_whitespace() {
            keys += &format!(" {key}");
            script += &format!("key {key}\n");
        }
    }
    desktop.xdotool(&format!("key --delay 0{keys}"));
    desktop.expect_part(&twin(&(script + "wait 9000")).picture(), part);
}

#[test]
fn the_finished_game_is_played_to_its_end_in_each_mode() {
    let Some(mut desktop) = Desktop::new() else { return };
    let title_and_stars = Rect::new(24.0, 24.0, 572.0, 150.0);
    for mode in ["--mode classic", "--mode junior", "--mode puzzle", "--date 2027-03-14"] {
        play_out(
            &mut desktop,
            ("set-by-step", &format!("--seed 1 {mode}")),
            title_and_stars,
            |state| {
                let place =
                    |code| state.words("table").iter().position(|&card| card == code).unwrap();
                let set = state.words("sets")[0].split('+');
                set.map(|code| format!("{} ", label(place(code)))).collect()
            },
        );
    }
}

#[test]
fn concentration_is_won_with_no_pause_between_keys() {
    let Some(mut desktop) = Desktop::new() else { return };
    let table = Rect::new(0.0, 0.0, 740.0, 570.0);
    play_out(&mut desktop, ("concentration", "--seed 1"), table, |_| {
        perfect_memory(16).replace("pick", "")
    });
}

#[test]
fn pyramid_is_won_by_following_its_hints() {
    let Some(mut desktop) = Desktop::new() else { return };
    play_out(&mut desktop, ("pyramid", "--seed 1"), Rect::new(0.0, 0.0, 996.0, 612.0), |state| {
        if !state.get("message").starts_with("Hint") {
            return String::from("h");
        }
        let key = |word: &str| {
            let mut free = state.words("free").into_iter();
            free.find_map(|entry| entry.strip_suffix(word)?.strip_suffix('=')).unwrap_or("space")
        };
        state.get("hint").split('+').map(|word| format!("{} ", key(word))).collect::<String>() + "h"
    });
}
