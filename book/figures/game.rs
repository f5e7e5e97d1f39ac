//! The finished game, played by scripts.

use super::Figure;
use test_support::Run;

pub fn figures() -> Vec<Figure> {
    let miss = "pick a \n pick b \n pick d";
    let hints = "wait 48000 \n pick e \n pick f \n pick g \n key x \n key x \n key x";
    vec![
        Figure::picture("game-start", || game("").picture()),
        Figure::picture("game-miss", move || game("").script(miss).picture()),
        Figure::picture("game-hints", move || {
            game("--family blocks --theme light --marks").script(hints).picture()
        }),
        Figure::picture("game-flying", || {
            game("").script("pick e \n pick f \n wait 1 \n pick g \n wait 80").picture()
        }),
        Figure::picture("game-several", || {
            let script = "key 1 \n pick e \n pick f \n pick g \n key 4 \n wait 12000 \n key 7";
            game("--players 3").script(&format!("{script} \n wait 2500 \n pick a")).picture()
        }),
        Figure::picture("game-phone", || {
            game("").script("device upright touch \n pick e \n pick f \n pick g").picture()
        }),
        Figure::picture("game-end", || solved(game("--date 2027-03-14")).picture()),
    ]
}

fn game(flags: &str) -> Run {
    Run::new("set-by-step").seed(1).args(flags.split_whitespace())
}

/// Finds every set of a puzzle, with one hint.
fn solved(puzzle: Run) -> Run {
    let picks = puzzle.describe().get("sets").replace(['+', ' '], "\npick ");
    puzzle.script(&format!("wait 154000 \n key x \n pick {picks}"))
}
