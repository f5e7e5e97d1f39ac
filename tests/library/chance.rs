use set_by_step::set::{Card, shuffled_deck};
use set_by_step::stage::Seed;

/// These deals are a promise to everyone who has written a seed down. They must never change.
#[test]
fn a_seed_keeps_its_deal() {
    let deal = |seed| format!("{:?}", &shuffled_deck(Seed(seed), &[])[..12]);
    assert_eq!(deal(1), "[3GLO, 3RFD, 1GLD, 3RFS, 1BLD, 2BSS, 3BFO, 2BLD, 1GFD, 1RSS, 3BSD, 2RFO]");
    assert_eq!(
        deal(u64::MAX),
        "[2RLD, 3BLS, 3BLD, 1BFD, 3RLD, 2RFO, 1RLO, 2GFS, 1RSS, 3GFS, 2RFS, 3RLO]"
    );
}

#[test]
fn every_card_is_as_likely_in_every_place() {
    const EXPECTED: usize = 200;
    let mut counts = [[0_usize; Card::COUNT]; Card::COUNT];
    for seed in 0..EXPECTED * Card::COUNT {
        for (place, card) in shuffled_deck(Seed(seed as u64), &[]).into_iter().enumerate() {
            counts[place][card.index()] += 1;
        }
    }
    // For a fair shuffle, chi-squared is 81 × 80 = 6,480, give or take 115.
    let squares = counts.as_flattened().iter().map(|count| count.abs_diff(EXPECTED).pow(2));
    let chi_squared = squares.sum::<usize>() / EXPECTED;
    assert!(chi_squared.abs_diff(6_480) < 460, "{chi_squared}");
}

#[test]
fn chosen_cards_come_first_and_are_not_dealt_again() {
    let first = [80, 3, 41].map(Card::from_index);
    let mut deck = shuffled_deck(Seed(1), &first);
    assert_eq!(deck[..3], first);
    deck.sort();
    assert_eq!(deck, Card::all().collect::<Vec<_>>());
}
