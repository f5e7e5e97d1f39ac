//! What each mode deals. A deal never changes: people keep seeds, and printed puzzles.

use set_by_step::set::Fill;
use set_by_step::stage::{Day, Seed, Session, Setup};

use crate::game::App;
use crate::game::options::{DATE, MODE};
use crate::player::{play, sets_on, start};
use crate::playing::describe;
use crate::support::Run;

fn daily(seed: u64, today: Day) -> Session {
    let mut setup = Setup::new(Seed(seed)).with(MODE, "daily");
    setup.today = today;
    Session::start::<App>(&setup).unwrap()
}

#[test]
fn the_deals_of_seeds_are_pinned() {
    for (mode, seed, table) in [
        ("classic", 1, "3GLO 3RFD 1GLD 3RFS 1BLD 2BSS 3BFO 2BLD 1GFD 1RSS 3BSD 2RFO"),
        ("junior", 1, "3RFD 3RFS 3BFO 1GFD 2RFO 1GFS 1BFS 2BFS 3BFD 1RFD 3RFO 3GFD"),
        ("puzzle", 1, "3RLO 3BLO 3GSO 2BFO 1GSD 3BSS 1BSO 1GFO 3GLD 3RSD 2BSD 1GLS"),
        ("puzzle", u64::MAX, "1GSO 1BSS 2GLO 2BSD 1RLO 1BSO 1RSO 1GFD 3RSS 3GFO 2BSS 2BLO"),
    ] {
        let run = Run::new("set-by-step").args(["--mode", mode]).seed(seed);
        assert_eq!(run.describe().get("table"), table, "{mode} {seed}");
    }
}

// ANCHOR: daily
#[test]
fn the_daily_puzzle_is_pinned() {
    let state = Run::new("set-by-step").args(["--date", "2027-03-14"]).describe();
    assert_eq!(state.get("table"), "3GFS 3GLO 1GSO 3RSO 3RFO 1RSO 1BSO 2RFO 3GSS 3RLS 3BLD 2BFS");
    assert_eq!(sets_on(&state.table()).len(), 6);
}
// ANCHOR_END: daily

#[test]
fn the_date_alone_deals_the_daily_puzzle() {
    let table = |session: Session| describe(&session).table();
    let expected = table(start("daily", 0, &[(DATE, "2027-03-14")]));
    assert_eq!(table(daily(1, Day(20_891))), expected);
    assert_eq!(table(daily(2, Day(20_891))), expected);
    assert_eq!(table(start("puzzle", 20_270_314, &[])), expected);
    assert_ne!(table(daily(1, Day(20_892))), expected);
    assert_eq!(play(&mut daily(1, Day(20_891)), "key 0").table(), expected);
}

#[test]
fn days_become_the_dates_of_the_calendar() {
    for (day, date) in [
        (0, "1 January 1970"),
        (11_016, "29 February 2000"),
        (20_088, "31 December 2024"),
        (20_089, "1 January 2025"),
        (47_541, "1 March 2100"),
        (146_097, "1 January 2370"),
    ] {
        assert_eq!(describe(&daily(1, Day(day))).get("date"), date);
    }
}

#[test]
fn every_puzzle_is_twelve_cards_with_six_sets() {
    for seed in 0..200 {
        let table = describe(&start("puzzle", seed, &[])).table();
        assert_eq!((table.len(), sets_on(&table).len()), (12, 6), "seed {seed}");
    }
}

#[test]
fn the_junior_deck_is_the_27_solid_cards() {
    let state = describe(&start("junior", 5, &[]));
    assert_eq!((state.table().len(), state.get("deck")), (12, "15"));
    assert!(state.table().into_iter().all(|card| card.unwrap().fill() == Fill::Solid));
}

#[test]
fn a_classic_game_is_dealt_as_in_step_9() {
    let table = |name: &str| Run::new(name).seed(77).describe().table();
    assert_eq!(table("set-by-step"), table("iter9"));
}
