//! Seeds, threads, output and wrong usage.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use super::counts::{Counts, simulate};
use test_support::{assert_text, executable};

#[test]
fn a_seed_gives_the_same_result_in_every_release() {
    assert_text!("simulate-json", simulate("--games 1001 --seed 7 --json").stdout());
    assert_text!("simulate-text", simulate("--games 1001 --seed 7 --features 5").stdout());
}

// ANCHOR: threads
#[test]
fn a_seed_gives_the_same_result_on_any_number_of_threads() {
    let on = |threads: u32| simulate(&format!("--games 12345 --seed 1 --threads {threads}"));
    let alone = on(1).stdout();
    for threads in [2, 3, 16] {
        assert_eq!(on(threads).stdout(), alone);
    }
}
// ANCHOR_END: threads

#[test]
fn a_drawn_seed_is_shown_and_can_be_played_again() {
    let first = Counts::of("--games 500");
    let again = Counts::of(&format!("--games 500 --seed {}", first.get("seed")));
    assert_eq!([first.tables(12), first.tables(9)], [again.tables(12), again.tables(9)]);
}

#[test]
fn the_largest_seed_is_written_in_full() {
    let json = simulate("--games 1 --json").seed(u64::MAX).stdout();
    assert!(json.contains("18446744073709551615,"), "{json}");
}

#[test]
fn exactly_the_games_asked_for_are_played() {
    for games in [1, 2, 99, 100, 101, 1_000] {
        let counts = Counts::of(&format!("--games {games} --seed 3"));
        assert_eq!(counts.get("games"), f64::from(games));
        assert_eq!((0..=21).map(|cards| counts.endings(cards)).sum::<f64>(), f64::from(games));
    }
}

#[test]
fn other_rules_are_not_compared_with_the_published_figures() {
    let text = simulate("--games 1_000 --features 2").stdout();
    assert!(text.contains("9 cards, a table of 9") && !text.contains("ublished"), "{text}");
}

#[test]
fn a_long_run_shows_its_progress() {
    let mut command = Command::new(executable("set-by-step"));
    command.args("simulate --games 1000000000000 --threads 1".split(' '));
    let mut child = command.stderr(Stdio::piped()).spawn().unwrap();
    let line = BufReader::new(child.stderr.take().unwrap()).lines().next();
    child.kill().and_then(|()| child.wait()).unwrap();
    assert!(line.unwrap().unwrap().ends_with("of 1000000000000 games"));
}

#[test]
fn wrong_usage_is_named() {
    for (flags, complaint) in [
        ("", "how many games"),
        ("--games", "--games"),
        ("--games 0", "from 1 to"),
        ("--games -5", "from 1 to"),
        ("--games 1e6", "whole number"),
        ("--games 1000000000001", "from 1 to 1000000000000"),
        ("--games 1 --seed x", "--seed cannot be \"x\""),
        ("--games 1 --threads 0", "from 1 to 256"),
        ("--games 1 --features 1", "from 2 to 6"),
        ("--games 1 --features 7", "from 2 to 6"),
        ("--games 1 --table 2", "from 3 to 81"),
        ("--games 1 --table 82", "from 3 to 81"),
        ("--games 1 --fast", "--help"),
    ] {
        let message = simulate(flags).error(2);
        assert!(message.contains(complaint), "{flags}: {message}");
    }
    assert!(simulate("--help").stdout().contains("--features <F>"));
}
