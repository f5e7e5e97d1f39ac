//! The figures of step 7: the fair shuffle at work, and how both shuffles come out.

use std::collections::BTreeMap;

use set_by_step::raster::{Canvas, Rect, Size, Text, point};
use set_by_step::set::view::THEME;
use set_by_step::stage::{Dice, Seed};

use super::Figure;
use crate::figures::sketch::{PLAIN, QUIET, plaque, sheet};

const LETTERS: [char; 5] = ['A', 'B', 'C', 'D', 'E'];
const SEED: Seed = Seed(5);

pub fn figures() -> Vec<Figure> {
    vec![
        Figure::diagram("steps-fisher-yates", sheet(400.0), draw_fisher_yates),
        Figure::text("steps-biased.txt", || counts(|_, dice| dice.roll(3))),
        Figure::text("steps-fair.txt", || counts(|place, dice| place + dice.roll(3 - place))),
    ]
}

/// What the chapter's test prints, of a shuffle that swaps each place with the one it `chooses`.
fn counts(chooses: fn(usize, &mut Dice) -> usize) -> String {
    let (mut dice, mut counts) = (Dice::new(Seed(1)), BTreeMap::<String, usize>::new());
    for _ in 0..27_000 {
        let mut letters = ['A', 'B', 'C'];
        for place in 0..letters.len() {
            letters.swap(place, chooses(place, &mut dice));
        }
        *counts.entry(letters.iter().collect()).or_default() += 1;
    }
    format!("{counts:?}\n")
}

/// A row for each turn of the loop. Settled letters are on paper, and the chosen one is ringed.
fn draw_fisher_yates(canvas: &mut Canvas) {
    let (mut letters, mut dice) = (LETTERS, Dice::new(SEED));
    for place in 0..=letters.len() {
        let y = 45.0 + 62.0 * place as f32;
        let cell = |n: usize| Rect::around(point(58.0 + 74.0 * n as f32, y), Size::new(64.0, 48.0));
        for (n, letter) in letters.iter().map(char::to_string).enumerate() {
            if n < place {
                canvas.fill(&cell(n).rounded(10.0), THEME.paper);
                canvas.text(
                    &letter,
                    cell(n).centre(),
                    Text::new(20.0, THEME.table).bold().centred(),
                );
            } else {
                plaque(canvas, cell(n), &letter, PLAIN);
            }
        }
        let choices = letters.len() - place;
        if choices == 0 {
            canvas.text("shuffled", point(414.0, y), QUIET);
            continue;
        }
        let chosen = place + dice.roll(choices);
        canvas.stroke(&cell(chosen).rounded(10.0), 4.0, THEME.accent);
        let story = format!("place {place} gets {}, one of {choices}", letters[chosen]);
        canvas.text(&story, point(414.0, y), PLAIN);
        letters.swap(place, chosen);
    }

    let mut shuffled = LETTERS;
    Dice::new(SEED).shuffle(&mut shuffled);
    assert_eq!(letters, shuffled, "the diagram has to end where the real shuffle does");
}

#[test]
fn the_biased_shuffle_reaches_each_order_in_four_or_five_of_its_27_ways() {
    let mut ways = BTreeMap::new();
    for rolls in (0..27).map(|n| [n / 9, n / 3 % 3, n % 3]) {
        let mut letters = ['A', 'B', 'C'];
        for (place, chosen) in rolls.into_iter().enumerate() {
            letters.swap(place, chosen);
        }
        *ways.entry(letters).or_insert(0) += 1;
    }
    assert_eq!(ways.into_values().collect::<Vec<_>>(), [4, 5, 5, 5, 4, 4]);
}
