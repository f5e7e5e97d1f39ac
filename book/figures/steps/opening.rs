//! The rules in pictures, and the puzzle.

use set_by_step::raster::{Canvas, circle, point};
use set_by_step::set::view::{TABLE, THEME, draw_place, label, place_rect};
use set_by_step::set::{Card, Family, Feature, Miss, completing_card, shuffled_deck};
use set_by_step::stage::Seed;

use super::Figure;
use crate::figures::sketch::{LOUD, PLAIN, QUIET, card, card_at, sheet};

/// The seed that deals the puzzle.
pub const PUZZLE: Seed = Seed(319);

type Hands = [[Card; 3]; 3];

fn sets() -> Hands {
    let codes = [["1RFO", "2RFO", "3RFO"], ["2GLD", "2GSS", "2GFO"], ["1BSS", "2RLO", "3GFD"]];
    codes.map(|hand| hand.map(card))
}

fn misses() -> Hands {
    let codes = [["1GFD", "2GFD", "3BFD"], ["2RLO", "2GLS", "2BSD"], ["1RSS", "2BSO", "2GSO"]];
    codes.map(|hand| hand.map(card))
}

fn mended() -> Hands {
    misses().map(|[a, b, _]| [a, b, completing_card(a, b)])
}

fn fits(hand: [Card; 3], feature: Feature) -> bool {
    Miss::of(hand).is_none_or(|miss| miss.features().all(|failing| failing != feature))
}

fn puzzle() -> Vec<Option<Card>> {
    shuffled_deck(PUZZLE, &[]).into_iter().take(12).map(Some).collect()
}

pub fn figures() -> Vec<Figure> {
    let hands = |name: &str, hands: fn() -> Hands| {
        Figure::diagram(name, sheet(396.0), move |canvas| draw_hands(canvas, hands()))
    };
    vec![
        Figure::diagram("steps-features", sheet(572.0), draw_features),
        hands("steps-sets", sets),
        hands("steps-misses", misses),
        hands("steps-mended", mended),
        Figure::diagram("steps-puzzle", TABLE, |canvas| {
            for (place, card) in puzzle().into_iter().enumerate() {
                draw_place(canvas, place_rect(place, 12), card, label(place));
            }
        }),
    ]
}

/// A row for each feature, in which it alone varies.
fn draw_features(canvas: &mut Canvas) {
    for (row, feature) in Feature::ALL.into_iter().enumerate() {
        let y = 68.0 + 138.0 * row as f32;
        canvas.text(feature.name(), point(40.0, y), LOUD);
        for (value, name) in feature.values(Family::Blocks).into_iter().enumerate() {
            let mut digits = card("1BFO").digits();
            digits[row] = value;
            let x = 250.0 + 180.0 * value as f32;
            card_at(canvas, point(x, y), 132.0, Card::from_digits(digits));
            canvas.text(name, point(x, y + 63.0), PLAIN.centred());
        }
    }
}

/// Each hand, and beside it the verdict on each feature.
fn draw_hands(canvas: &mut Canvas, hands: Hands) {
    for (row, hand) in hands.into_iter().enumerate() {
        let y = 72.0 + 126.0 * row as f32;
        for (column, card) in hand.into_iter().enumerate() {
            card_at(canvas, point(93.0 + 148.0 * column as f32, y), 138.0, card);
        }
        for (line, feature) in Feature::ALL.into_iter().enumerate() {
            let (verdict, style) = match fits(hand, feature) {
                false => ("two and one", LOUD),
                true if hand[0].digit(feature) == hand[1].digit(feature) => ("all the same", PLAIN),
                true => ("all different", PLAIN),
            };
            let y = y - 36.0 + 24.0 * line as f32;
            canvas.text(feature.name(), point(482.0, y), QUIET);
            canvas.text(verdict, point(572.0, y), style);
            if style == LOUD {
                canvas.fill(&circle(point(471.0, y), 4.0), THEME.accent);
            }
        }
    }
}

#[test]
fn the_pictured_sets_are_sets_and_the_misses_fail_where_the_text_says() {
    let failing = |hand: [Card; 3]| -> Vec<&str> {
        Feature::ALL.into_iter().filter(|&f| !fits(hand, f)).map(Feature::name).collect()
    };
    assert!(sets().into_iter().chain(mended()).all(set_by_step::set::is_set));
    assert_eq!(misses().map(failing), [vec!["colour"], vec!["fill"], vec!["number", "shape"]]);
    assert_eq!(mended().map(|hand| hand[2]), ["3GFD", "2BLD", "3GSD"].map(card));
}

#[test]
fn the_puzzle_holds_four_sets_that_differ_in_one_two_three_and_four_features() {
    let table = puzzle();
    let summary = |places: [usize; 3]| {
        let [a, b, _] = places.map(|place| table[place].unwrap());
        let differing = Feature::ALL.into_iter().filter(|&f| a.digit(f) != b.digit(f)).count();
        format!("{} {differing}", places.map(label).into_iter().collect::<String>())
    };
    let sets: Vec<String> = set_by_step::set::all_sets(&table).into_iter().map(summary).collect();
    assert_eq!(sets, ["aei 3", "bfg 2", "cjl 4", "dgh 1"]);
}
