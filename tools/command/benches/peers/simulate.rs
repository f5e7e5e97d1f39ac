//! Whole games of Set: the real command beside a scan of all triples.

use std::process::Command;

use serde_json::Value;
use set_by_step::set::{Card, completing_card};
use set_by_step::stage::{Dice, Seed};

use test_support::race::{Ratio, race};

/// Enough for the command's start, which only our side pays for, to count for little.
const GAMES: u64 = 200_000;

/// How many tables of one size had a set, and how many had none.
type Tables = [u64; 2];

pub fn races() -> Vec<Ratio> {
    let share = |[with, without]: Tables| without as f64 / (with + without) as f64;
    let gap = (share(ours(GAMES)) - share(plain(GAMES)[12])).abs();
    assert!(gap < 0.002, "the two do not play the same game");

    vec![
        race("simulate/plain", 9, || ours(GAMES), || plain(GAMES)),
        race("ten-times-the-games/simulate", 5, || ours(10 * GAMES), || ours(GAMES)),
    ]
}

/// Gives the tables of twelve.
fn ours(games: u64) -> Tables {
    let mut command = Command::new(env!("CARGO_BIN_EXE_set-by-step"));
    command.args(["simulate", "--seed=1", "--threads=1", "--json", &format!("--games={games}")]);
    let output = String::from_utf8(command.output().unwrap().stdout).unwrap();
    let counts: Value = output.parse().unwrap();
    ["with_set", "without_set"].map(|key| counts["tables"]["12"][key].as_u64().unwrap())
}

/// The obvious way, done well: the third card comes from a table, and no game allocates.
fn plain(games: u64) -> [Tables; 22] {
    let mut third = [[0_u8; Card::COUNT]; Card::COUNT];
    for (a, b) in Card::all().flat_map(|a| Card::all().map(move |b| (a, b))) {
        third[a.index()][b.index()] = completing_card(a, b).index() as u8;
    }
    let (mut dice, mut tables) = (Dice::new(Seed(1)), [[0; 2]; 22]);
    let mut deck: Vec<u8> = (0..Card::COUNT as u8).collect();
    let (mut table, mut sets) = (Vec::new(), Vec::new());

    for _ in 0..games {
        dice.shuffle(&mut deck);
        let mut undealt = deck.iter().copied();
        table.clear();
        table.extend(undealt.by_ref().take(12));
        loop {
            scan(&table, &third, &mut sets);
            tables[table.len()][usize::from(sets.is_empty())] += 1;
            if sets.is_empty() {
                if undealt.len() == 0 {
                    break;
                }
                table.extend(undealt.by_ref().take(3));
            } else {
                for place in sets[dice.roll(sets.len())].into_iter().rev() {
                    table.swap_remove(place);
                }
                table.extend(undealt.by_ref().take(12_usize.saturating_sub(table.len())));
            }
        }
    }
    tables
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
