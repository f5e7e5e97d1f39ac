//! The fast table offers every set exactly once, so that a random choice among them is fair.

use set_by_step::set::{Card, all_sets, shuffled_deck};
use set_by_step::stage::{Dice, Seed};

use super::cards::card;
use super::table::Table;

fn count(table: &Table) -> usize {
    let mut count = 0;
    table.set(|sets| {
        count = sets;
        0
    });
    count
}

/// Everything that the table offers, in the order of the library's solver.
fn offered(table: &Table) -> Vec<[usize; 3]> {
    let nth = |n: usize| table.set(|_| n).unwrap().map(usize::from);
    let mut sets: Vec<[usize; 3]> = (0..count(table)).map(nth).collect();
    sets.iter_mut().for_each(|set| set.sort());
    sets.sort();
    sets
}

#[test]
fn it_offers_what_the_solver_finds_as_cards_come_and_go() {
    let fast = |slow: Card| card(slow.index() as u16);
    let (mut table, mut dice) = (Table::new(), Dice::new(Seed(0)));
    for seed in (0..60).map(Seed) {
        table.clear();
        for next in shuffled_deck(seed, &[]).into_iter().map(fast) {
            match (table.set(|sets| dice.roll(sets)), dice.roll(6)) {
                (Some(set), 0) => table.remove(set),
                (Some(set), 1 | 2) => table.replace(set[2], next),
                _ => table.push(next),
            }
            let slow = |place: u8| Card::all().find(|&slow| fast(slow) == table.card(place));
            let places: Vec<Option<Card>> = (0..table.size() as u8).map(slow).collect();
            assert_eq!(offered(&table), all_sets(&places));
        }
    }
}

#[test]
fn a_whole_deck_holds_the_sets_that_the_formula_gives() {
    for (cards, sets) in [(9, 12), (27, 117), (81, 1_080), (243, 9_801)] {
        let mut table = Table::new();
        (0..cards).for_each(|index| table.push(card(index)));
        assert_eq!(count(&table), sets);
    }
}
