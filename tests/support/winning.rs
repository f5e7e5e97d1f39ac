//! Scripts that win, worked out from what the programs themselves print.

use std::collections::BTreeMap;

use set_by_step::set::view::label;

use super::Run;

/// Wins Concentration with seed 1 and so many `cards`, with no miss.
pub fn perfect_memory(cards: usize) -> String {
    let columns = (2..=6).find(|n| cards.is_multiple_of(*n) && cards / n <= 6).unwrap();
    let grid = format!("{columns}x{}", cards / columns);
    let run = Run::new("concentration").seed(1).args(["--grid", &grid]);
    let mut pairs: BTreeMap<String, String> = BTreeMap::new();
    for pick in (0..cards).map(|place| format!("pick {}\n", label(place))) {
        let peek = run.clone().script(&pick).describe();
        *pairs.entry(peek.get("selected").to_owned()).or_default() += &pick;
    }
    pairs.into_values().collect()
}

/// Wins Pyramid with this seed, by the line that `--solve` prints.
pub fn pyramid_win(seed: u64) -> String {
    let deal = Run::new("pyramid").seed(seed).describe().get("deal").to_owned();
    let answer = Run::new("pyramid").args(["--solve", "-"]).input(deal).stdout();
    let action = |word: &str| match word {
        "draw" | "recycle" => "key space\n".to_owned(),
        card => format!("pick {card}\n"),
    };
    let moves = answer.strip_prefix("winnable ").expect("the safe shuffle deals only wins");
    moves.trim_end().split([' ', '+']).map(action).collect()
}
