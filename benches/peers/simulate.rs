//! Whole games of Set: the command's engine beside a scan of all triples.

#[path = "../../src/command/simulate/engine/mod.rs"]
mod engine;

use set_by_step::set::{Card, completing_card};
use set_by_step::stage::{Dice, Seed};

use crate::race::{Ratio, race};
use engine::tally::Tally;
use engine::{Experiment, Rules};

const GAMES: u64 = 50_000;

pub fn races() -> Vec<Ratio> {
    let share = |tally: Tally| {
        let twelve = tally.tables[12];
        twelve.without_set as f64 / (twelve.with_set + twelve.without_set) as f64
    };
    let gap = (share(ours(GAMES)) - share(plain(GAMES))).abs();
    assert!(gap < 0.002, "the two do not play the same game");

    vec![
        race("simulate/plain", 15, || ours(GAMES), || plain(GAMES)),
        race("ten-times-the-games/simulate", 9, || ours(10 * GAMES), || ours(GAMES)),
    ]
}

fn ours(games: u64) -> Tally {
    Experiment { rules: Rules::USUAL, games, seed: Seed(1) }.run(1, |_| {})
}

/// The obvious way, done well: the third card comes from a table, and no game allocates.
fn plain(games: u64) -> Tally {
    let mut third = [[0_u8; Card::COUNT]; Card::COUNT];
    for (a, b) in Card::all().flat_map(|a| Card::all().map(move |b| (a, b))) {
        third[a.index()][b.index()] = completing_card(a, b).index() as u8;
    }
    let (mut dice, mut tally) = (Dice::new(Seed(1)), Tally::new());
    let mut deck: Vec<u8> = (0..Card::COUNT as u8).collect();
    let (mut table, mut sets) = (Vec::new(), Vec::new());

    for _ in 0..games {
        dice.shuffle(&mut deck);
        let mut undealt = deck.iter().copied();
        table.clear();
        table.extend(undealt.by_ref().take(12));
        loop {
            scan(&table, &third, &mut sets);
            if sets.is_empty() {
                tally.tables[table.len()].without_set += 1;
                if undealt.len() == 0 {
                    break;
                }
                table.extend(undealt.by_ref().take(3));
            } else {
                tally.tables[table.len()].with_set += 1;
                for place in sets[dice.roll(sets.len())].into_iter().rev() {
                    table.swap_remove(place);
                }
                table.extend(undealt.by_ref().take(12_usize.saturating_sub(table.len())));
            }
        }
        tally.cards_left[table.len()] += 1;
    }
    tally
}

fn scan(table: &[u8], third: &[[u8; Card::COUNT]; Card::COUNT], sets: &mut Vec<[usize; 3]>) {
    sets.clear();
    for i in 0..table.len() {
        for j in i + 1..table.len() {
            let wanted = third[usize::from(table[i])][usize::from(table[j])];
            for (k, &card) in table.iter().enumerate().skip(j + 1) {
                if card == wanted {
                    sets.push([i, j, k]);
                }
            }
        }
    }
}
