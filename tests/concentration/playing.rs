//! The rules, and the flags.

use set_by_step::stage::{Flag, Seed, Session, Setup};

use super::example::game::{Game, Picture};
use super::example::program::{GRID, SCATTER};
use super::example::state::Concentration;
use test_support::{Description, Run, assert_text, perfect_memory};

/// The game of seed 1, after `script`.
pub fn played(flags: &[(Flag, &str)], script: &str) -> Session {
    let setup = flags.iter().fold(Setup::new(Seed(1)), |setup, flag| setup.with(flag.0, flag.1));
    let mut session = Session::start::<Concentration>(&setup).unwrap();
    session.play(&script.replace("; ", "\n")).unwrap();
    session
}

/// With seed 1, `a` and `o` are the mushrooms, `b` and `d` the houses, and `c` is a tree.
pub fn after(script: &str) -> Description {
    Description(played(&[], script).describe())
}

fn up(state: &Description) -> Vec<&str> {
    state.words("table").into_iter().filter(|&word| word != "??").collect()
}

#[test]
fn a_deal_has_two_of_each_picture_and_a_seed_keeps_its_deal() {
    let pictures = |pairs, seed| Game::deal(pairs, Seed(seed)).cards().to_vec();
    for pairs in 2..=12 {
        let mut sorted = pictures(pairs, 5);
        sorted.sort_by_key(|&Picture(number)| number);
        assert_eq!(sorted, (0..pairs).flat_map(|number| [Picture(number); 2]).collect::<Vec<_>>());
    }
    assert_text!(
        "concentration-won",
        Run::new("concentration").seed(1).script(&perfect_memory(16)).describe(),
    );
}

#[test]
fn a_match_stays_up_and_a_miss_is_covered_after_the_pause() {
    let state = after("pick a; pick o; pick b; pick c; wait 999");
    assert_eq!(up(&state), ["mushroom", "house", "tree", "mushroom"]);
    let state = after("pick a; pick o; pick b; pick c; wait 999; wait 1");
    assert_eq!(up(&state), ["mushroom", "mushroom"]);
    assert_eq!((state.get("moves"), state.get("pairs")), ("2", "1"));
}

#[test]
fn a_double_click_is_one_click() {
    assert_eq!(after("pick a; pick a"), after("pick a"));
    assert_eq!(after("pick a; pick b; pick b"), after("pick a; pick b"));
    assert_eq!(after("pick a; pick o; pick o"), after("pick a; pick o"));
}

#[test]
fn a_click_in_the_pause_covers_the_miss_and_is_the_next_pick() {
    assert_eq!(up(&after("pick a; pick b; wait 300; pick c")), ["tree"]);
    // The old pause is gone with its pair, and does not cover the new card.
    assert_eq!(up(&after("pick a; pick b; wait 300; pick c; wait 5000")), ["tree"]);
}

#[test]
fn the_clock_runs_from_the_first_pick_to_the_last() {
    assert_eq!(after("wait 9000; pick a; wait 65000").get("time"), "1:05");
    let state = after(&(perfect_memory(16).replacen("\n", "; wait 2000; ", 1) + "wait 9000"));
    assert_eq!([state.get("status"), state.get("moves"), state.get("time")], ["won", "8", "0:02"]);
}

#[test]
fn every_size_and_layout_can_be_won() {
    for (grid, cards) in [("2x2", 4), ("3x6", 18), ("5x4", 20), ("6x4", 24)] {
        for flags in [&[(GRID, grid)][..], &[(GRID, grid), (SCATTER, "")]] {
            let state = Description(played(flags, &perfect_memory(cards)).describe());
            assert_eq!((state.get("status"), up(&state).len()), ("won", cards));
        }
    }
}

#[test]
fn the_arrows_and_enter_pick_as_a_click_does() {
    let state = after("key down; key right; key right; key up; key down; key up; key enter");
    assert_eq!((state.get("cursor"), state.get("selected")), ("c tree", "tree"));
}

#[test]
fn other_pictures_or_another_layout_keep_the_game_and_another_size_starts_afresh() {
    let state = after("pick b; pick d; key 2; key 3");
    assert_eq!((up(&state), state.get("layout")), (vec!["circle"; 2], "scattered"));
    let state = after("pick b; pick d; key 1");
    assert_eq!(state.words("table"), ["??"; 20]);
    assert_eq!(after("pick b; pick d; key 0").get("seed"), "2");
}

#[test]
fn a_bad_flag_is_named() {
    for (flags, complaint) in [
        ("--grid 3x3", "even number"),
        ("--grid 6x6", "at most 24"),
        ("--grid 99999999999x99999999999", "from 2 to 6"),
        ("--grid big", "like 5x4"),
        ("--pictures cats", "things or shapes"),
    ] {
        let run = Run::new("concentration").args(flags.split(' '));
        assert!(run.error(2).contains(complaint), "{flags}");
    }
}
