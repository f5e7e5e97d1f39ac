//! Whole games, in each mode.

use set_by_step::set::{CARDS_FLAG, Card};
use set_by_step::testing::{assert_picture, assert_state};

use super::player::{A_MISS, A_SET, MODES, NO_SET, after, count, describe, finish, pick, play};
use super::player::{sets_on, start};

#[test]
fn a_played_game_is_unchanged() {
    let script = format!("wait 65000 \n {A_SET} key x \n key x \n pick b \n key down");
    let session = after(&script);
    assert_picture!("game", session.picture(1.0));
    assert_state!("game", session.describe());
}

#[test]
fn a_game_ends_when_the_deck_is_empty_and_no_set_is_left() {
    for (mode, cards) in [("classic", 81), ("junior", 27)] {
        for seed in 0..20 {
            let end = finish(&mut start(mode, seed, &[]));
            assert_eq!(["deck", "status", "screen"].map(|n| end.get(n)), ["0", "over", "end"]);
            assert!(sets_on(&end.table()).is_empty());
            assert_eq!(3 * count(&end, "found") + end.table().iter().flatten().count(), cards);
        }
    }
}

#[test]
fn a_puzzle_keeps_its_cards_and_counts_each_set_once() {
    let mut session = start("puzzle", 1, &[]);
    let table = describe(&session).table();
    for (found, [a, b, c]) in sets_on(&table).into_iter().enumerate() {
        assert_eq!(describe(&session).get("status"), "playing");
        pick(&mut session, [a, b, c]);
        pick(&mut session, [c, a, b]);
        let state = describe(&session);
        assert_eq!((count(&state, "found"), count(&state, "misses")), (found + 1, 0));
        assert_eq!(state.table(), table);
        if found == 2 {
            assert_eq!(state.get("message"), "You already have that set.");
            assert_picture!("game-puzzle", session.picture(1.0));
        }
    }
    assert_eq!(describe(&session).get("status"), "over");
}

#[test]
fn a_miss_is_counted_and_explained_and_changes_no_card() {
    let state = describe(&after(A_MISS));
    let reason = "Not a set in colour (green, red, red), fill (open, solid, solid).";
    assert_eq!(["message", "misses", "selected"].map(|name| state.get(name)), [reason, "1", ""]);
    assert_eq!(state.table(), describe(&after("")).table());
}

#[test]
fn a_set_is_explained_too() {
    for (cards, reason) in [
        (
            "1RLD 2RLD 3RLD",
            "colour (red), fill (open) and shape (diamond); all different in number.",
        ),
        (
            "1BLD 2BSS 3BFO",
            "All the same in colour (blue); all different in number, fill and shape.",
        ),
        ("1RLD 2GSS 3BFO", "nothing in common! All different in number, colour, fill and shape."),
    ] {
        let mut session = start("classic", 1, &[(CARDS_FLAG, cards)]);
        let state = play(&mut session, "key a \n key b \n key c");
        assert!(state.get("message").contains(reason), "{}", state.get("message"));
    }
}

#[test]
fn a_hint_and_a_miss_each_cost_a_star() {
    let both = format!("key x \n {A_MISS}");
    for (script, stars) in [("", 3), ("key x", 2), (A_MISS, 2), (&both, 1)] {
        assert_eq!(count(&describe(&after(script)), "stars"), 0);
        assert_eq!(count(&finish(&mut after(script)), "stars"), stars, "{script}");
    }
    let mut session = after("wait 421000 \n key x");
    finish(&mut session);
    assert_picture!("game-end", session.picture(1.0));
}

#[test]
fn twenty_cards_with_no_set_grow_the_table_to_21() {
    let mut session = start("classic", 1, &[(CARDS_FLAG, NO_SET)]);
    let state = play(&mut session, "key 7 \n key x \n key x \n key u");
    assert_eq!(state.words("selected"), [state.words("table")[20]]);
    assert_picture!("game-21-cards", session.picture(1.0));
}

#[test]
fn a_puzzle_of_your_own_may_hold_more_than_six_sets() {
    let cards: String =
        (54..64).chain([72, 73]).map(|i| format!("{} ", Card::from_index(i))).collect();
    let mut session = start("puzzle", 1, &[(CARDS_FLAG, &cards)]);
    assert_eq!(finish(&mut session).get("found"), "14");
}

#[test]
fn each_mode_waits_where_it_was_left() {
    let mut session = after(&format!("wait 5000 \n {A_SET}"));
    let left = describe(&session);
    for (key, mode) in (1..).zip(MODES).skip(1) {
        let state = play(&mut session, &format!("key {key} \n wait 9000"));
        assert_eq!([state.get("mode"), state.get("time")], [mode, "0:09"]);
        assert_eq!(state.table(), describe(&start(mode, 1, &[])).table());
    }
    assert_eq!(play(&mut session, "key 1"), left);
}

#[test]
fn a_click_on_a_button_does_what_its_key_does() {
    let panel = [(700, 480, 'x'), (880, 480, 'z'), (700, 530, '0'), (880, 530, 'w')];
    let panel = panel.into_iter().chain([(920, 580, '9')]);
    let bar = [190, 300, 420, 550, 670, 780, 920].into_iter().zip("234567?".chars());
    for (x, y, key) in panel.chain(bar.map(|(x, key)| (x, 630, key))) {
        let clicked = describe(&after(&format!("{A_SET} click {x} {y}")));
        assert_eq!(clicked, describe(&after(&format!("{A_SET} key {key}"))), "{key}");
        assert_ne!(clicked, describe(&after(A_SET)), "{key}");
    }
}
