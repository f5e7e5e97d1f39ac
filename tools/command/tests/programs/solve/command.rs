//! `set-by-step solve`, run as from a shell.

use std::collections::HashSet;

use serde_json::Value;
use set_by_step::set::{Card, is_set};

use test_support::{Run, assert_text, largest_hand_with_no_set};

fn solve(input: impl Into<Vec<u8>>) -> Run {
    Run::new("set-by-step").args(["solve"]).input(input)
}

fn codes(cards: impl IntoIterator<Item = Card>) -> String {
    cards.into_iter().map(|card| format!("{card}\n")).collect()
}

// ANCHOR: snapshot
#[test]
fn the_sets_in_a_typed_table_are_unchanged() {
    assert_text!("solve", solve("").args(["book/tables/typed.txt"]).stdout());
}
// ANCHOR_END: snapshot

#[test]
fn the_whole_deck_holds_1080_different_sets() {
    let printed = solve(codes(Card::all())).stdout();
    let mut sets = HashSet::new();
    for line in printed.lines() {
        let mut cards: Vec<Card> = line.split(' ').map(|code| code.parse().unwrap()).collect();
        cards.sort();
        assert!(is_set(cards[..].try_into().unwrap()) && sets.insert(cards), "{line}");
    }
    assert_eq!(sets.len(), 1080);
}

#[test]
fn the_count_goes_to_standard_error_and_no_set_is_no_failure() {
    for (input, sets, count) in [
        ("1RLO 3GSD 1RLD 1RLS".to_owned(), "1RLO 1RLD 1RLS\n", "1 set in 4 cards\n"),
        (codes(largest_hand_with_no_set()), "", "0 sets in 20 cards\n"),
    ] {
        let output = solve(input).output();
        assert!(output.status.success());
        assert_eq!((output.stdout, output.stderr), (sets.into(), count.into()));
    }
}

#[test]
fn json_holds_the_cards_and_the_sets() {
    let json = |text: &str| text.parse::<Value>().unwrap();
    assert_eq!(
        json(&solve("1rld 3gsd 1rls 1rlo").args(["-", "--json"]).stdout()),
        json(r#"{"cards": ["1RLD", "3GSD", "1RLS", "1RLO"], "sets": [["1RLD", "1RLS", "1RLO"]]}"#)
    );
    assert_eq!(json(&solve("1RLD").args(["--json"]).stdout())["sets"], json("[]"));
}

#[test]
fn it_finds_the_sets_that_step_9_shows() {
    let shown = Run::new("iter9").seed(1).describe();
    let solved = solve(shown.0.clone()).stdout().replace(' ', "+");
    assert_eq!(solved.lines().collect::<Vec<&str>>(), shown.words("sets"));
}

#[test]
fn the_same_reader_serves_the_cards_flag() {
    let dealt = Run::new("iter9").args(["--cards", "book/tables/sheet.csv"]).describe();
    assert_eq!(dealt.words("table")[..4], ["2RSO", "1GSS", "3BFD", "3BSD"]);
}

#[test]
fn a_file_may_fill_1_mb_and_no_more() {
    let padded = |length: usize| "1RLD 1RLS 1RLO".to_owned() + &" ".repeat(length - 14);
    assert_eq!(solve(padded(1 << 20)).stdout(), "1RLD 1RLS 1RLO\n");
    assert!(solve(padded((1 << 20) + 1)).error(1).contains("1 MB"));
}

#[test]
fn a_fault_is_named_and_no_sets_are_printed() {
    let faulty = solve("1RLD 1RLS 1RLO\n1RLX");
    assert!(faulty.error(1).starts_with("error: standard input: line 2: \"1RLX\""));
    assert_eq!(faulty.output().stdout, b"");
    assert!(solve("").args(["gone.txt"]).error(1).contains("cannot read gone.txt"));
    assert!(solve("").args(["a.txt", "b.txt"]).error(2).contains("one file"));
    assert!(solve("").args(["--jsno"]).error(2).contains("--jsno"));
}
