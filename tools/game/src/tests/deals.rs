//! What each mode deals. A deal never changes: people keep seeds, and printed puzzles.

use set_by_step::set::Fill;

use super::player::{describe, sets_on, start};
use crate::options::DATE;

#[test]
fn the_deals_of_seeds_are_pinned() {
    for (mode, seed, table) in [
        ("classic", 1, "3GLO 3RFD 1GLD 3RFS 1BLD 2BSS 3BFO 2BLD 1GFD 1RSS 3BSD 2RFO"),
        ("junior", 1, "3RFD 3RFS 3BFO 1GFD 2RFO 1GFS 1BFS 2BFS 3BFD 1RFD 3RFO 3GFD"),
        ("puzzle", 1, "3RLO 3BLO 3GSO 2BFO 1GSD 3BSS 1BSO 1GFO 3GLD 3RSD 2BSD 1GLS"),
        ("puzzle", u64::MAX, "1GSO 1BSS 2GLO 2BSD 1RLO 1BSO 1RSO 1GFD 3RSS 3GFO 2BSS 2BLO"),
    ] {
        assert_eq!(describe(&start(mode, seed, &[])).get("table"), table, "{mode} {seed}");
    }
}

#[test]
fn the_daily_puzzle_is_pinned() {
    let state = describe(&start("daily", 1, &[(DATE, "2027-03-14")]));
    assert_eq!(state.get("table"), "3GFS 3GLO 1GSO 3RSO 3RFO 1RSO 1BSO 2RFO 3GSS 3RLS 3BLD 2BFS");
    assert_eq!(sets_on(&state.table()).len(), 6);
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
