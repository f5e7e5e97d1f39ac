//! The game, played by scripts.

use std::sync::LazyLock;

use set_by_step::stage::{Device, Dice, Seed, Session, Setup};
use set_by_step::testing::play;

use super::example::flags::{DEAL, PASSES};
use super::example::program::Pyramid;
use super::pyramid;
use set_by_step::testing::assert_picture;
use test_support::phone::news;
use test_support::{Description, assert_text, pyramid_win, random_canvas, random_event};

/// The four lowest rows pair off among themselves. Above them are three sixes and a seven, and the
/// other sevens are the last cards of the stock.
const STAGED: &str = "6c 7c Kc Kd 6d 6h Ac Qc Ad Qd Kh Ah Qh As Qs 2c Jc 2d Jd 2h Jh \
    Ks 2s Js 3c Tc 3d Td 3h Th 3s Ts 4c 9c 4d 9d 4h 9h 4s 9s 5c 8c 5d 8d 5h 8h 5s 8s 6s 7d 7h 7s";
const ROWS_THAT_PAIR_OFF: &str =
    "Ks 2s Js 3c Tc 3d Td 2c Jc 2d Jd 2h Jh Kh Ah Qh As Qs Ac Qc Ad Qd Kd";

/// The game of seed 1, after `script`.
pub fn played(script: &str) -> Session {
    play::<Pyramid>(1, &script.replace("; ", "\n"))
}

pub fn after(script: &str) -> Description {
    Description(played(script).describe())
}

/// A script that wins the game of seed 1.
pub static WIN: LazyLock<String> = LazyLock::new(|| pyramid_win(1));

/// A game with no move left.
pub fn lost() -> Session {
    staged("1", &(to_the_last_card() + &picks("6d 7s 6h 7h Kc")))
}

pub fn staged(passes: &str, script: &str) -> Session {
    let setup = Setup::new(Seed(1)).with(DEAL, STAGED).with(PASSES, passes);
    let mut session = Session::start::<Pyramid>(&setup).unwrap();
    session.play(&script.replace("; ", "\n")).unwrap();
    session
}

fn picks(cards: &str) -> String {
    cards.split(' ').map(|card| format!("pick {card}\n")).collect()
}

/// Takes the rows that pair off, and then goes through the whole stock.
fn to_the_last_card() -> String {
    picks(ROWS_THAT_PAIR_OFF) + &"key space\n".repeat(24)
}

#[test]
fn the_table_the_menu_and_the_win() {
    let session = played("pick Ah; pick Qd; key space; key h; key right");
    assert_picture!("pyramid", &session.picture(1.0));
    assert_text!("pyramid-text", Description(session.describe()));
    assert_picture!("pyramid-menu", &played("key o; key 2").picture(1.0));

    assert_eq!(after(&WIN).get("status"), "won");
    assert_picture!("pyramid-won", &played(&WIN).picture(1.0));
}

#[test]
fn only_free_cards_that_make_thirteen_are_taken() {
    let left = |script: &str| after(script).words("table").iter().filter(|&&w| w != "--").count();
    assert_eq!([left("pick Ah; pick Qd"), left("key b; key f")], [26, 26]);
    assert_eq!([left("pick Ah; pick Ah"), left("pick Ah; pick 9h")], [28, 28]);
    assert_eq!(after("pick Ah; pick Qs").get("message"), "The queen of spades is still covered.");
    assert_eq!(after("pick Ac; pick Qd").get("deck"), "23");
}

#[test]
fn undo_and_the_same_deal_again_go_back() {
    assert_eq!(after("pick Ah; pick Qd; key space; key u"), after("pick Ah; pick Qd"));
    assert_eq!(after("pick Ah; pick Qd; key space; key r"), after(""));
}

#[test]
fn the_waste_comes_back_in_its_first_order_until_the_passes_are_used_up() {
    let draws = |count: usize| after(&"key space\n".repeat(count));
    assert_eq!([draws(24).get("stock"), draws(24).get("passes")], ["--", "1"]);
    assert_eq!(draws(27).get("free"), draws(2).get("free"));
    assert_eq!([draws(49).get("passes"), draws(49).get("moves")], ["0", "49"]);
    assert_eq!([draws(60).get("free"), draws(60).get("moves")], [draws(49).get("free"), "49"]);
    assert_eq!(draws(50).get("message"), "The stock is empty, and that was the last pass.");
}

#[test]
fn the_waste_can_still_be_played_when_the_last_pass_is_over() {
    let state = |more: &str| Description(staged("1", &(to_the_last_card() + more)).describe());
    assert_eq!([state("").get("passes"), state("").get("status")], ["0", "playing"]);
    assert_eq!(state(&picks("6d 7s 6h 7h")).get("waste"), "7d");
}

#[test]
fn the_very_last_waste_card_can_be_played_on_the_last_pass() {
    // The stock pairs off too: a draw, and then the tops of the two piles.
    let stock = "key space\nkey s\nkey w\n".repeat(11);
    let script = picks(ROWS_THAT_PAIR_OFF) + &stock + &picks("7h 6d") + "key space";
    let mut session = staged("1", &script);
    assert_eq!(Description(session.describe()).get("free"), "a=7c c=6h w=7s");
    session.play("pick 7s \n pick 6h \n key space").unwrap();
    let state = Description(session.describe());
    assert_eq!([state.get("waste"), state.get("status")], ["--", "playing"]);
    assert_eq!(state.get("message"), "The stock and the waste are both empty.");
}

#[test]
fn with_no_move_left_the_game_says_so_and_undo_goes_on() {
    let mut session = lost();
    assert_eq!(Description(session.describe()).get("message"), "No moves left.");
    assert_eq!(Description(session.describe()).get("status"), "lost");
    assert_picture!("pyramid-lost", &session.picture(1.0));
    session.play("key u \n key h").unwrap();
    let state = Description(session.describe());
    assert_eq!([state.get("status"), state.get("hint")], ["playing", "unwinnable"]);
}

#[test]
fn the_menu_shows_the_setting_and_the_next_deal_follows_it() {
    assert_eq!(after("").get("safe"), "solve");
    for (key, safe) in [("1", "off"), ("2", "count"), ("3", "solve")] {
        let flagged = pyramid(&format!("--seed 2 --safe {safe}")).describe();
        assert_eq!(after(&format!("key o; key {key}; key n")), flagged);
        assert_eq!(flagged.get("safe"), safe);
    }
}

#[test]
fn no_flag_is_ignored_in_silence() {
    for (flags, warning) in [
        ("--solve - --safe off", "are for a game"),
        ("--survey 5 --threshold 6", "are for a game"),
        ("--describe --threshold 6", "does nothing without --safe count"),
        ("--describe --deal - --safe off", "the first deal is the file's"),
    ] {
        assert!(pyramid(flags).input(STAGED).error(0).contains(warning), "{flags}");
    }
    assert_eq!(pyramid("--describe --threshold 6 --safe count").error(0), "");
}

#[test]
fn no_events_break_the_program() {
    for seed in (0..10).map(Seed) {
        let mut session = Session::start::<Pyramid>(&Setup::new(seed)).unwrap();
        let mut dice = Dice::new(seed);
        session.set_device([Device::LAPTOP, Device::PHONE][seed.0 as usize % 2]);
        for _ in 0..1_000 {
            session.send(random_event(&mut dice, session.size()));
            assert!(!news(&session).is_empty());
            let state = Description(session.describe());
            let mut places = state.words("table").into_iter().zip(state.words("deal"));
            assert!(places.all(|(now, dealt)| now == "--" || now == dealt));
            assert!(state.get("free").contains(state.get("selected")));
            if dice.roll(50) == 0 {
                session.draw(&mut random_canvas(&mut dice, session.size()));
            }
        }
    }
}
