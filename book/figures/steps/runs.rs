//! What the nine steps really draw and print, for the commands that the chapters give.

use super::Figure;
use super::opening::PUZZLE;
use test_support::Run;

/// The script of chapter 6: three cards removed, two selected, one deselected, and a miss.
const PICKS: &str = "pick a\npick e\npick i\nkey b\nkey c\nkey b\nclick 212 84\npick 2BSO\n";

pub fn figures() -> Vec<Figure> {
    let picture = |step: usize| {
        let name = format!("iter{step}");
        Figure::picture(&name.clone(), move || Run::new(&name).seed(1).picture())
    };
    let state =
        |file: &str, run: fn() -> Run| Figure::text(file, move || run().describe().to_string());
    let picks = || Run::new("iter6").script(PICKS);

    let mut figures: Vec<Figure> = (1..=9).map(picture).collect();
    figures.extend([
        Figure::text("steps-deck.txt", || {
            let deck = Run::new("iter4").describe().0;
            deck.split_inclusive('\n').take(11).collect()
        }),
        Figure::text("steps-picks.txt", || PICKS.to_owned()),
        Figure::picture("steps-picked", move || picks().picture()),
        state("steps-picked.txt", picks),
        state("steps-selected.txt", || Run::new("iter6").script("key a\nkey b\nkey c\nkey h")),
        state("steps-miss.txt", || Run::new("iter8").seed(1).script("pick a\npick b\npick g\n")),
        state("steps-dealt.txt", || Run::new("iter7").seed(1)),
        state("steps-solved.txt", || Run::new("iter9").seed(1)),
        Figure::picture("steps-answer", || Run::new("iter9").seed(PUZZLE.0).picture()),
    ]);
    figures
}
