//! The example itself, played from piped input.

use set_by_step::set::{Card, Fill, Game, all_sets, shuffled_deck};
use set_by_step::stage::{Dice, Seed};

use super::viewer::cards_seen;
use test_support::{Run, assert_text, largest_hand_with_no_set};

/// A game with seed 1, in barred form.
fn barred(input: &str) -> Run {
    Run::new("terminal").seed(1).args(["--barred"]).input(input)
}

/// What is drawn after each prompt, and before the first.
fn screens(run: &Run) -> Vec<String> {
    let printed = run.stdout();
    printed.split("\n> ").map(str::to_owned).collect()
}

fn cards(screen: &str) -> Vec<Card> {
    cards_seen(screen).into_iter().map(|(_, card)| card).collect()
}

// ANCHOR: snapshot
#[test]
fn a_played_game_is_unchanged() {
    let run = Run::new("terminal").seed(1).input("hint \n hint \n a b c \n quit");
    assert_text!("terminal", run.stdout());
}
// ANCHOR_END: snapshot

#[test]
fn a_seed_deals_the_same_cards_as_in_the_window() {
    let window = Run::new("iter9").seed(1).describe().table();
    assert_eq!(cards(&screens(&barred(""))[0]), window.into_iter().flatten().collect::<Vec<_>>());
}

#[test]
fn a_set_is_named_by_labels_codes_or_words() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("cards.txt");
    std::fs::write(&file, "1RLD 2RLD 3RLD").unwrap();
    for line in [
        "a b c",
        "CAB",
        "\u{FEFF}b,\tc,a\r\n",
        "1rld 2RLD c # a comment",
        "|1,R,L,D||2,R,L,D||3,R,L,D|",
        "one red open diamond, two red open diamonds and three red open diamonds",
    ] {
        let after = &screens(&barred(line).args(["--cards".as_ref(), file.as_os_str()]))[1];
        assert!(after.contains("Sets found: 1   Cards in the deck: 66"), "{after}");
        assert!(after.contains("Its number is all different, colour is all the same,"), "{after}");
    }
}

#[test]
fn a_bad_move_is_explained_and_changes_nothing() {
    for (line, reason) in [
        ("a b c", "Not a set in number (three, three, one), colour (green, red, green)"),
        ("a b", "A set is three cards"),
        ("a b c d", "A set is three cards"),
        ("a a b", "three different cards"),
        ("a b z", "no card z"),
        ("a b 1RLD", "no card 1RLD"),
        ("a b 1RLX", "not a move"),
        ("shuffle", "not a move"),
    ] {
        let screens = screens(&barred(line));
        assert!(screens[1].contains(reason), "{}", screens[1]);
        assert_eq!(cards(&screens[1]), cards(&screens[0]));
    }
}

#[test]
fn hints_count_the_sets_and_then_give_one_away_card_by_card() {
    let table: Vec<Option<Card>> =
        shuffled_deck(Seed(1), &[])[..12].iter().map(|&c| Some(c)).collect();
    let hinted = screens(&barred("hint\n?\nHINT\n?\n?\n"));
    assert!(hinted[1].contains(&format!("There are {} sets", all_sets(&table).len())));
    let marked =
        |screen: &str| -> String { screen.split("* ").skip(1).map(|rest| &rest[..1]).collect() };
    assert_eq!(hinted[1..6].iter().map(|s| marked(s).len()).collect::<Vec<_>>(), [0, 1, 2, 3, 3]);

    let taken = screens(&barred(&format!("?\n?\n{}\n", marked(&hinted[4]))));
    assert!(taken[3].contains("Sets found: 1") && marked(&taken[3]).is_empty(), "{}", taken[3]);
}

#[test]
fn a_table_with_no_set_grows_to_21() {
    let hand: String = largest_hand_with_no_set().iter().map(|card| format!("{card} ")).collect();
    let first = &screens(&barred(&hand).args(["--cards", "-"]))[0];
    assert!(first.contains("dealt 9 more") && cards(first).len() == 21, "{first}");
}

#[test]
fn a_junior_game_has_only_solid_cards_and_ends_by_itself() {
    let mut deck = shuffled_deck(Seed(1), &[]);
    deck.retain(|card| card.fill() == Fill::Solid);
    let (mut game, mut moves) = (Game::with_table_size(deck, 9), String::new());
    game.top_up();
    while let Some(&places) = all_sets(game.table()).first() {
        let [a, b, c] = game.cards_at(places).unwrap();
        moves += &format!("{a} {b} {c}\n");
        game.take(places).unwrap();
        game.top_up();
    }

    let printed = barred(&moves).args(["--junior", "--table", "9"]).stdout();
    let seen: std::collections::HashSet<Card> = cards(&printed).into_iter().collect();
    assert!(seen.len() == 27 && seen.iter().all(|card| card.fill() == Fill::Solid));
    assert!(printed.ends_with("game over.\n"), "{printed}");
}

#[test]
fn quit_and_the_end_of_the_input_both_say_goodbye() {
    for input in ["", "quit\nhint\n", "EXIT"] {
        let screens = screens(&barred(input));
        assert!(screens.len() == 2 && screens[1].ends_with("use --seed 1.\n"), "{screens:?}");
    }
}

#[test]
fn any_bytes_are_answered_and_none_are_echoed_that_a_terminal_would_obey() {
    let mut dice = Dice::new(Seed(1));
    let bytes: Vec<u8> = (0..50_000).map(|_| dice.roll(256) as u8).collect();
    let printed = barred("").input(bytes).stdout();
    assert!(printed.contains("Goodbye") && !printed.replace('\n', "").contains(char::is_control));
    assert!(barred(&"a".repeat(10_001)).error(1).contains("longer than 10000 bytes"));
}

#[test]
fn a_bad_command_line_or_card_file_is_named() {
    for (arguments, input, status, named) in [
        (&["--table", "2"][..], "", 2, "3 to 21"),
        (&["--table", "22"], "", 2, "3 to 21"),
        (&["--seed", "x"], "", 2, "whole number"),
        (&["--png", "a.png"], "", 2, "--png"),
        (&["--cards", "-"], "1RLX", 1, "line 1"),
        (&["--cards", "-", "--junior"], "1RLD", 1, "1RLD is not in the junior deck"),
    ] {
        let error = Run::new("terminal").args(arguments).input(input).error(status);
        assert!(error.contains(named), "{error}");
    }
}
