//! The simulator in its plain form, on the model that the windows use.

use set_by_step::set::{Game, all_sets, shuffled_deck};
use set_by_step::stage::{Dice, Seed};

// ANCHOR: plain
/// Plays to the end. `note` is told the number of cards and of sets on each table.
pub fn play(mut game: Game, dice: &mut Dice, mut note: impl FnMut(usize, usize)) {
    loop {
        let sets = all_sets(game.table());
        note(game.table().iter().flatten().count(), sets.len());
        if !sets.is_empty() {
            let chosen = sets[dice.roll(sets.len())];
            game.take(chosen).expect("the solver lists only sets");
        } else if game.can_deal_three() {
            game.deal_three();
        } else {
            return;
        }
    }
}
// ANCHOR_END: plain

/// Over so many games, the tables of each size that had a set, and those that had none.
pub fn count_tables(games: u64, table_size: usize) -> [[u32; 2]; 24] {
    let (mut tables, mut dice) = ([[0; 2]; 24], Dice::new(Seed(0)));
    for seed in (1..=games).map(Seed) {
        let game = Game::with_table_size(shuffled_deck(seed, &[]), table_size);
        play(game, &mut dice, |cards, sets| tables[cards][usize::from(sets == 0)] += 1);
    }
    tables
}
