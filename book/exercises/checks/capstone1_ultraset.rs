#[path = "../capstone1_ultraset.rs"]
mod answer;

use set_by_step::set::{Card, completing_card, shuffled_deck};
use set_by_step::stage::{Dice, Seed};

use crate::kit::{
    calling, expect, expect_entries, expect_equal, expect_table, places, tables, written,
};

/// The fifth card that pairs each of the four with another of them.
fn meeting_card(cards: [Card; 4]) -> Option<Card> {
    let pairs_all = |&fifth: &Card| {
        !cards.contains(&fifth) && cards.iter().all(|&c| cards.contains(&completing_card(c, fifth)))
    };
    cards[1..].iter().map(|&other| completing_card(cards[0], other)).find(pairs_all)
}

fn ultrasets(table: &[Option<Card>]) -> Vec<[usize; 4]> {
    let fours =
        places(table.len()).flat_map(|[i, j, k]| (k + 1..table.len()).map(move |l| [i, j, k, l]));
    let meeting =
        |[i, j, k, l]: [usize; 4]| meeting_card([table[i]?, table[j]?, table[k]?, table[l]?]);
    fours.filter(|&four| meeting(four).is_some()).collect()
}

#[test]
fn part_1_finds_the_meeting_card_in_any_order() {
    for deck in (0..100).map(|seed| shuffled_deck(Seed(seed), &[])) {
        for &cards in deck.as_chunks().0 {
            expect(
                format_args!("meeting_card({cards:?})"),
                || answer::meeting_card(cards),
                meeting_card(cards),
            );
        }
    }
}

#[test]
fn part_2_lists_each_ultraset_once() {
    for table in tables().into_iter().filter(|table| table.len() <= 15).step_by(3) {
        let call = format!("all_ultrasets([{}])", written(&table));
        expect_entries(call, || answer::all_ultrasets(&table), &ultrasets(&table));
    }
}

#[test]
fn part_3_plays_whole_games() {
    for seed in (0..2).map(Seed) {
        let (mut deck, mut dice) = (shuffled_deck(seed, &[]), Dice::new(seed));
        let mut table: Vec<Option<Card>> = (0..12).map(|_| deck.pop()).collect();
        let mut game = answer::Game { deck: deck.clone(), table: table.clone(), found: 0 };
        let mut found = 0;
        for _ in 0..80 {
            let (all, mut any) = (ultrasets(&table), (0..12).collect::<Vec<_>>());
            dice.shuffle(&mut any);
            let mut four =
                all.get(dice.roll(2 * all.len() + 1)).copied().unwrap_or(any.as_chunks().0[0]);
            dice.shuffle(&mut four);
            let call = format!("take({four:?}) on [{}]", written(&table));
            let taken = calling(&call, || game.take(four));
            four.sort();
            expect_equal(&call, taken, all.contains(&four));
            if taken {
                four.into_iter().for_each(|place| table[place] = deck.pop());
                found += 1;
            }
            expect_table(&call, &game.table, &table);
            expect_equal(format!("After {call}, the deck"), &game.deck, &deck);
            expect_equal(format!("After {call}, `found`"), game.found, found);
        }
    }
}
