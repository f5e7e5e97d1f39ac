//! Steps 6 to 9, played by scripts.

use std::fs;

use set_by_step::raster::point;
use set_by_step::set::view::{THEME, label};
use set_by_step::set::{Card, Game, all_sets, shuffled_deck};
use set_by_step::stage::Seed;
use set_by_step::testing::{assert_picture, assert_state, pixel_at};
use tempfile::NamedTempFile;

use test_support::{Run, largest_hand_with_no_set};

/// The lines of a script that pick these places.
pub fn picks(places: [usize; 3]) -> String {
    places.map(|place| format!("pick {}\n", label(place))).concat()
}

/// A run with these cards on top of the deck, and the file that has to last as long as it does.
fn stacked(example: &str, cards: &str) -> (Run, NamedTempFile) {
    let file = NamedTempFile::new().unwrap();
    fs::write(&file, cards).unwrap();
    (Run::new(example).args(["--cards"]).args([file.path()]), file)
}

fn codes(cards: impl IntoIterator<Item = Card>) -> String {
    cards.into_iter().map(|card| format!("{card} ")).collect()
}

/// Plays the library's game of this seed until `stop`, and gives it with the script of its moves.
fn played(seed: u64, stop: fn(&Game) -> bool) -> (Game, String) {
    let (mut game, mut script) = (Game::new(shuffled_deck(Seed(seed), &[])), String::new());
    while !stop(&game) {
        if let Some(&set) = all_sets(game.table()).first() {
            game.take(set).unwrap();
            script += &picks(set);
        } else {
            game.deal_three();
            script += "key +\n";
        }
    }
    (game, script)
}

#[test]
fn the_pictures_and_the_text_are_unchanged() {
    for (step, script) in [
        (6, "pick a\npick b\npick c\npick e\npick g\nmove 500 350"),
        (7, "pick a\npick b\npick c\npick e"),
        (8, "key +\npick a\npick b\npick c"),
        (9, "pick a\npick b\npick c\npick e"),
    ] {
        let run = Run::new(&format!("iter{step}")).seed(1).script(script);
        assert_picture!(format!("step{step}"), run.picture());
        assert_state!(format!("step{step}"), run.describe());
    }
}

#[test]
fn in_step_6_clicks_letters_and_arrows_remove_the_same_three_cards() {
    for script in [
        "click 100 100\nclick 300 100\nclick 300 500",
        "key a\nkey B\nkey k",
        "key down\nkey enter\nkey right\nkey space\nkey up\nkey enter",
    ] {
        let table = Run::new("iter6").script(script).describe().table();
        let holes: Vec<usize> = (0..12).filter(|&place| table[place].is_none()).collect();
        assert_eq!(holes, [0, 1, 10], "{script}");
    }
}

#[test]
fn in_step_6_a_second_pick_deselects_and_a_hole_cannot_be_selected() {
    let state = Run::new("iter6").script("pick a\npick b\npick a").describe();
    assert_eq!(state.words("selected"), [state.words("table")[1]]);
    let state = Run::new("iter6").script("key a\nkey b\nkey c\nkey a\nclick 300 100").describe();
    assert_eq!(state.get("selected"), "");
}

#[test]
fn step_7_refills_holes_in_order_until_the_deck_is_empty() {
    let after = |script: &str| Run::new("iter7").seed(5).script(script).describe();
    let deck: Vec<Option<Card>> = shuffled_deck(Seed(5), &[]).into_iter().map(Some).collect();
    let mut script = picks([2, 0, 1]).repeat(23);
    assert_eq!(after(&script).table(), [&deck[78..], &deck[3..12]].concat());
    for row in 0..4 {
        assert_eq!(after(&script).get("status"), "playing");
        script += &picks([3 * row, 3 * row + 1, 3 * row + 2]);
    }
    let end = after(&script);
    assert_eq!([end.get("found"), end.get("deck"), end.get("status")], ["27", "0", "over"]);
}

#[test]
fn in_step_7_a_new_game_is_the_deal_of_the_seed_that_it_shows() {
    for script in ["key a\nkey 0", "click 700 530"] {
        let state = Run::new("iter7").seed(1).script(script).describe();
        assert_eq!(state, Run::new("iter7").seed(2).describe());
    }
}

#[test]
fn in_step_8_a_miss_lists_the_failing_features_and_takes_nothing() {
    for (cards, ending) in [
        ("1RLD 2GLD 3GLD", " in colour."),
        ("1RLD 1RLS 2GLO", " in number and colour."),
        ("1RLD 1RLS 2GSO", " in number, colour and fill."),
        ("1RLD 1GSS 2RLD", " in number, colour, fill and shape."),
    ] {
        let (run, _file) = stacked("iter8", cards);
        let state = run.script(&picks([0, 1, 2])).describe();
        assert!(state.get("message").ends_with(ending), "{state}");
        assert!(state.get("table").starts_with(cards) && state.get("found") == "0", "{state}");
    }
}

#[test]
fn in_step_8_more_cards_stop_at_21() {
    for (presses, places) in [(1, 15), (2, 18), (3, 21), (4, 21)] {
        let state = Run::new("iter8").script(&"key +\n".repeat(presses)).describe();
        assert_eq!(state.table().len(), places);
    }
}

#[test]
fn step_8_does_not_call_a_game_over_while_a_set_is_left() {
    let (game, script) = played(1, |game| game.cards_in_deck() == 0);
    let after = |more: &str| Run::new("iter8").seed(1).script(&(script.clone() + more)).describe();
    let asked = after("key +\n");
    assert_eq!(asked.get("status"), "playing");
    assert!(asked.get("message").starts_with("The deck is empty. If you are sure"));

    let taken = after(&format!("key +\n{}", picks(all_sets(game.table())[0])));
    assert_eq!(taken.get("found"), (game.found() + 1).to_string());
}

#[test]
fn step_8_calls_a_game_over_when_the_table_is_clear() {
    let mut games = (0..).map(|seed| (seed, played(seed, Game::is_over)));
    let (seed, (_, script)) = games.find(|(_, (game, _))| game.found() == 27).unwrap();
    assert_eq!(Run::new("iter8").seed(seed).script(&script).describe().get("status"), "over");
}

#[test]
fn in_step_9_twenty_cards_with_no_set_grow_the_table_to_21() {
    let (run, _file) = stacked("iter9", &codes(largest_hand_with_no_set()));
    let run = run.seed(1);
    assert_eq!(run.describe().table().len(), 21);
    assert_picture!("step9-21-cards", run.picture());
}

#[test]
fn in_step_9_the_richest_twelve_cards_list_14_sets() {
    // Nine cards that differ in only two features hold 12 sets; these three add two more.
    let cards = codes([54, 55, 56, 57, 58, 59, 60, 61, 62, 63, 72, 73].map(Card::from_index));
    let (run, _file) = stacked("iter9", &cards);
    let run = run.seed(1);
    assert_eq!(run.describe().words("sets").len(), 14);
    assert_picture!("step9-14-sets", run.picture());
}

#[test]
fn in_step_9_the_longest_miss_keeps_clear_of_the_longest_seed() {
    let (run, _file) = stacked("iter9", "3GSD 3GSO 2BLD");
    let picture = run.seed(u64::MAX).script(&picks([0, 1, 2])).picture();
    for (x, y) in (746..770).flat_map(|x| (556..612).map(move |y| (x, y))) {
        assert_eq!(pixel_at(&picture, point(x as f32, y as f32)), THEME.table.pixel());
    }
    assert_picture!("step9-long-miss", picture);
}

#[test]
fn step_9_ends_when_the_deck_is_empty_and_no_set_is_left() {
    for seed in 0..10 {
        let (game, script) = played(seed, Game::is_over);
        let run = Run::new("iter9").seed(seed).script(&script);
        let end = run.describe();
        assert_eq!([end.get("deck"), end.get("sets"), end.get("status")], ["0", "", "over"]);
        assert_eq!(end.table(), game.table());
        if seed == 1 {
            assert_picture!("step9-over", run.picture());
        }
    }
}
