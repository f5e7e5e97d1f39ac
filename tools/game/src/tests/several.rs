//! Several players at one screen.

use set_by_step::stage::Session;
use set_by_step::testing::assert_picture;

use super::player::{A_MISS, A_SET, describe, finish_by_turns, listed_set, pick, play, start, tap};
use crate::options::PLAYERS;

/// The classic game of seed 1 for so many `players`, after `script`.
fn with(players: &str, script: &str) -> Session {
    let mut session = start("classic", 1, &[(PLAYERS, players)]);
    session.play(script).unwrap();
    session
}

fn scores(script: &str) -> String {
    describe(&with("2", script)).get("scores").to_owned()
}

#[test]
fn a_set_wins_the_caller_a_point_and_a_miss_or_a_delay_loses_one() {
    assert_eq!(scores(&format!("key 7 \n wait 7999 \n {A_SET}")), "Fox=0 Owl=1");
    assert_eq!(scores(&format!("key 7 \n wait 8000 \n {A_SET}")), "Fox=0 Owl=-1");
    assert_eq!(scores(&format!("key 1 \n {A_MISS}")), "Fox=-1 Owl=0");
}

#[test]
fn the_first_to_call_has_the_table_and_nobody_else_picks() {
    assert_eq!(scores(&format!("key 7 \n key 1 \n {A_SET}")), "Fox=0 Owl=1");
    assert_eq!(describe(&with("2", "key 7 \n wait 5000 \n key 7")).get("call"), "Owl 3");
    for script in ["pick a", "key 1 \n pick a \n wait 8000", A_SET] {
        let state = describe(&with("2", script));
        assert_eq!(["selected", "found", "call"].map(|name| state.get(name)), ["", "0", ""]);
    }
}

#[test]
fn a_late_call_or_pick_leaves_the_last_result_to_be_read() {
    for (last, result) in [(A_SET, "A point for Fox."), ("wait 8000", "Fox loses a point.")] {
        let message = |late: &str| {
            describe(&with("2", &format!("key 1 \n {last} \n {late}"))).get("message").to_owned()
        };
        assert!(message("wait 300 \n key 7").ends_with(&format!("{result} Owl has called Set.")));
        assert!(message("wait 300 \n key 7 \n key a").contains(result));
        assert!(message("wait 300 \n key a").ends_with(result));
        assert_eq!(message("wait 4000 \n key 7"), "Owl has called Set. Show it!");
        assert!(message("wait 4000 \n key a").starts_with("Call Set first"));
    }
}

#[test]
fn each_player_has_a_key_and_a_button_in_both_layouts() {
    for (players, keys) in [("2", "17"), ("3", "147"), ("4", "1357")] {
        for (key, name) in keys.chars().zip(["Fox", "Owl", "Hare", "Bear"]) {
            let call = format!("{name} 8");
            assert_eq!(describe(&with(players, &format!("key {key}"))).get("call"), call);
            for device in ["", "device upright touch"] {
                assert_eq!(tap(&mut with(players, device), name).get("call"), call);
            }
        }
    }
}

#[test]
fn a_near_miss_of_a_players_key_changes_nothing_but_in_a_pause_it_is_the_bars() {
    assert_eq!(describe(&with("4", "key 2 \n key 4 \n key 6 \n key 8")), describe(&with("4", "")));
    assert_eq!(describe(&with("4", "key w \n key 3")).get("mode"), "puzzle");
    assert_eq!(describe(&with("4", "click 190 630")).get("mode"), "junior");
}

#[test]
fn a_caller_gets_no_hint_and_a_pause_stops_the_count() {
    let state = describe(&with("2", "key 1 \n key x \n key w \n wait 60000 \n key w"));
    assert_eq!([state.get("hints"), state.get("call")], ["0", "Fox 8"]);
}

#[test]
fn undo_takes_back_a_call_a_penalty_or_a_point() {
    let mut session = with("2", &format!("key 1 \n {A_SET} key 7 \n wait 8000 \n key 7"));
    for left in ["Fox=1 Owl=-1", "Fox=1 Owl=0", "Fox=0 Owl=0"] {
        let state = play(&mut session, "key z");
        assert_eq!([state.get("scores"), state.get("call")], [left, ""]);
    }
    assert_eq!(scores(&format!("key 1 \n {A_SET} key 0")), "Fox=0 Owl=0");
    assert_eq!(scores(&format!("key 1 \n {A_SET} key 0 \n key z")), "Fox=1 Owl=0");
}

#[test]
fn players_come_and_go_without_losing_the_game() {
    let mut session = with("2", &format!("key 7 \n {A_SET}"));
    let table = describe(&session).table();
    assert_eq!(play(&mut session, "key 9").get("scores"), "Fox=0 Owl=1 Hare=0");
    session.play("key 9 \n key 9").unwrap();
    assert!(!session.describe().contains("scores"));
    let state = play(&mut session, "key 9");
    assert_eq!((state.get("scores"), state.table()), ("Fox=0 Owl=1", table));
}

#[test]
fn a_puzzles_set_scores_only_once() {
    let mut session = start("puzzle", 1, &[(PLAYERS, "2")]);
    let set = listed_set(&describe(&session)).unwrap();
    for call in ["key 1", "key 7"] {
        session.play(call).unwrap();
        pick(&mut session, set);
    }
    assert_eq!(describe(&session).get("scores"), "Fox=1 Owl=0");
}

#[test]
fn the_end_names_the_winner_or_a_tie() {
    for (calls, outcome) in [
        (&["key 7", "key 7", "key 1"][..], "Hare wins."),
        (&["key 1", "key 4"], "Fox and Owl tie."),
        (&["key 1", "key 4", "key 7"], "A tie."),
    ] {
        let mut session = start("puzzle", 1, &[(PLAYERS, "3")]);
        finish_by_turns(&mut session, calls);
        assert!(session.speech().unwrap().news().starts_with(outcome));
    }
}

#[test]
fn a_call_is_shown_in_both_layouts() {
    let mut session = with("4", &format!("key 1 \n {A_SET} key 5 \n {A_MISS} key 3 \n wait 2500"));
    assert_picture!("game-several", session.picture(1.0));
    session.play("device upright touch").unwrap();
    assert_picture!("game-phone-several", session.picture(1.0));
}
