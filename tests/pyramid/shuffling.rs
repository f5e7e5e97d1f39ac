//! The safe shuffle keeps its promises, and a seed keeps its deal.

use set_by_step::stage::Seed;

use super::example::model::counting::{Threshold, looks_winnable};
use super::example::model::game::Game;
use super::example::model::notation::write_deal;
use super::example::model::rules::Passes;
use super::example::model::shuffle::{Options, Safe};
use super::example::model::solver::winning_line;
use super::safe_deals::safe_deal;
use super::solving::wins;
use test_support::{Description, assert_text};

// ANCHOR: safe
#[test]
fn a_thousand_safe_deals_are_all_won() {
    for seed in (0..1_000).map(Seed) {
        let game = Game::new(safe_deal(seed, Passes::USUAL), Passes::USUAL);
        let line = winning_line(game.deal(), game.position()).expect("the deal is safe");
        assert!(wins(game, &line), "seed {seed}");
    }
}
// ANCHOR_END: safe

#[test]
fn the_counting_test_is_the_one_in_the_book() {
    for seed in (0..2_000).map(Seed) {
        let deal = Options { safe: Safe::Off, ..Options::USUAL }.deal(seed);
        let pyramid = &write_deal(&deal)[..3 * 28];
        let counts = ["AQ", "2J", "3T", "49", "58", "67"]
            .map(|pair| [&pair[..1], &pair[1..]].map(|rank| pyramid.matches(rank).count() as u8));
        for most in Threshold::RANGE {
            let is_refused = counts.iter().any(|&[a, b]| a == 4 || b == 4 || a + b > most);
            assert_eq!(looks_winnable(&deal, Threshold(most)), !is_refused);
        }
    }
}

#[test]
fn the_count_setting_deals_only_what_passes_at_every_threshold() {
    for threshold in Threshold::RANGE.map(Threshold) {
        let options = Options { safe: Safe::Count, threshold, ..Options::USUAL };
        assert!((0..20).all(|seed| looks_winnable(&options.deal(Seed(seed)), threshold)));
    }
}

/// A change to the solver's order or budget moves only a few deals, so this covers many.
#[test]
fn a_seed_gives_the_same_deal_in_every_release() {
    let mut lines = String::new();
    for (safe, passes) in
        [(Safe::Off, 2), (Safe::Count, 2), (Safe::Solve, 1), (Safe::Solve, 2), (Safe::Solve, 3)]
    {
        let options = Options { safe, passes: Passes(passes), ..Options::USUAL };
        let deal = |seed: Seed| match safe {
            Safe::Solve => safe_deal(seed, options.passes),
            Safe::Off | Safe::Count => options.deal(seed),
        };
        let deals: Vec<String> = (0..150).map(|seed| write_deal(&deal(Seed(seed)))).collect();
        let stir = |sum: u64, byte: u8| sum.wrapping_mul(31).wrapping_add(byte.into());
        let checksum = deals.concat().bytes().fold(0, stir);
        lines += &format!("{}, passes {passes}: {checksum:016x}\n{}\n", safe.name(), deals[1]);
    }
    assert_text!("pyramid-deals", lines);
}

/// At three passes, 998 of the 1,500 public decks are winnable, and the counting test refuses
/// 486 of the others and 832 of those. The book's own tests keep its survey up to date.
#[test]
fn the_books_survey_finds_about_what_the_public_decks_show() {
    let survey = Description(include_str!("../../book/src/generated/pyramid-survey.txt").into());
    let number = |name: &str| survey.get(name).parse::<f64>().unwrap();
    let row = survey.0.lines().find(|line| line.trim_start().starts_with("5 ")).unwrap();
    let cell = |index: usize| row.split_whitespace().nth(index).unwrap().parse::<f64>().unwrap();
    assert_eq!(survey.get("passes"), "3");
    assert!((number("winnable") / number("deals") - 998.0 / 1500.0).abs() < 0.03);
    assert!((cell(1) / number("unwinnable") - 486.0 / 502.0).abs() < 0.02);
    assert!((cell(3) / number("winnable") - 832.0 / 998.0).abs() < 0.03);
}
