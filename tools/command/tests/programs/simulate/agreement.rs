//! The simulator agrees with the published figures, with the plain version, and with arithmetic.

use super::counts::{Counts, percentages, simulate};
use test_support::plain_simulator;

// ANCHOR: published
fn assert_agreement(flags: &str, figures: usize) {
    let text = simulate(flags).stdout();
    let rows: Vec<_> = percentages(&text).into_iter().filter(|row| row.len() == 3).collect();
    assert_eq!(rows.len(), figures, "{text}");
    for row in rows {
        let (share, margin, published) = (row[0], row[1], row[2]);
        assert!((share - published).abs() <= margin, "{share} is not {published}:\n{text}");
    }
}

#[test]
fn a_quick_run_agrees_with_the_published_figures() {
    assert_agreement("--games 100000 --seed 1", 12);
}
// ANCHOR_END: published

#[test]
#[ignore = "plays ten million games"]
fn ten_million_games_agree_with_the_published_figures() {
    assert_agreement("--games 10000000 --seed 1", 12);
}

#[test]
fn a_first_deal_of_fifteen_agrees_with_knuth() {
    assert_agreement("--games 30000 --seed 1 --table 15", 1);
}

#[test]
fn the_margin_is_three_times_the_spread_between_seeds() {
    const TWELVE_CARDS: usize = 4;
    let run = |seed: u64| percentages(&simulate("--games 2000").seed(seed).stdout());
    let rows: Vec<Vec<f64>> = (0..60).map(|seed| run(seed).remove(TWELVE_CARDS)).collect();
    let spread = (rows.iter().map(|row| (row[0] - 6.661).powi(2)).sum::<f64>() / 60.0).sqrt();
    let margin = rows.iter().map(|row| row[1]).sum::<f64>() / 60.0;
    assert!((2.4..3.7).contains(&(margin / spread)), "{margin} beside {spread}");
}

#[test]
fn the_plain_version_meets_the_same_tables() {
    const GAMES: u64 = 2_000;
    for table in [3, 9, 10, 12, 14, 18] {
        let fast = Counts::of(&format!("--games {GAMES} --seed 1 --table {table}"));
        for (cards, plain) in
            plain_simulator::count_tables(GAMES, table).into_iter().enumerate().skip(1)
        {
            for (plain, fast) in plain.map(f64::from).into_iter().zip(fast.tables(cards)) {
                let allowed = 6.0 * (plain + fast).sqrt();
                assert!((plain - fast).abs() <= allowed, "{table}, {cards}: {plain}, {fast}");
            }
        }
    }
}

#[test]
fn under_any_rules_every_card_is_taken_or_left_and_three_are_never_left() {
    for features in 2..=6 {
        for table in [3, 4, 12, 17, 81] {
            let counts =
                Counts::of(&format!("--games 21 --seed 1 --features {features} --table {table}"));
            let sum = |term: &dyn Fn(usize) -> f64| (0..120).map(term).sum::<f64>();
            let taken = sum(&|cards| 3.0 * counts.tables(cards)[0]);
            let left = sum(&|cards| cards as f64 * counts.endings(cards));
            assert_eq!(sum(&|cards| counts.endings(cards)), 21.0);
            assert_eq!(taken + left, f64::from(21 * 3_u32.pow(features)));
            assert_eq!(counts.endings(3), 0.0);
        }
    }
}

#[test]
fn three_random_cards_are_a_set_as_often_as_counting_says() {
    // Whatever the first two cards are, just one of the others completes them.
    for (features, others) in [(2, 7.0), (3, 25.0), (4, 79.0)] {
        let counts = Counts::of(&format!("--games 20000 --seed 1 --features {features} --table 3"));
        let sets = 20_000.0 - counts.get("first_deal_without_set");
        let expected: f64 = 20_000.0 / others;
        assert!((sets - expected).abs() < 3.0 * expected.sqrt(), "{features}: {sets}");
    }
}
