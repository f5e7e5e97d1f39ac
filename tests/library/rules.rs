use std::collections::HashSet;

use set_by_step::set::{Card, Feature, Game, Miss, Refusal};
use set_by_step::set::{all_sets, completing_card, has_set, is_set, shuffled_deck};
use set_by_step::stage::{Dice, Seed};

use test_support::{every_triple, largest_hand_with_no_set};

fn cards(codes: [&str; 3]) -> [Card; 3] {
    codes.map(|code| code.parse().unwrap())
}

#[test]
fn the_deck_has_1_080_sets_with_40_through_each_card() {
    let sets: Vec<[Card; 3]> = every_triple().filter(|&cards| is_set(cards)).collect();
    assert_eq!(sets.len(), 1_080);
    assert_eq!(every_triple().count(), 79 * sets.len());
    for card in Card::all() {
        assert_eq!(sets.iter().filter(|set| set.contains(&card)).count(), 40);
    }
}

#[test]
fn sets_differ_in_one_to_four_features_108_324_432_and_216_times() {
    let mut counts = [0; 5];
    for [a, b, _] in every_triple().filter(|&cards| is_set(cards)) {
        counts[Feature::ALL.iter().filter(|&&f| a.digit(f) != b.digit(f)).count()] += 1;
    }
    assert_eq!(counts, [0, 108, 324, 432, 216]);
}

#[test]
fn a_triple_is_a_set_exactly_when_its_third_card_completes_the_other_two() {
    assert!(every_triple().all(|[a, b, c]| is_set([a, b, c]) == (completing_card(a, b) == c)));
}

#[test]
fn twenty_cards_can_hold_no_set_but_no_card_can_join_them() {
    let hand = largest_hand_with_no_set();
    let table: Vec<Option<Card>> = hand.iter().copied().map(Some).collect();
    assert_eq!((table.len(), has_set(&table)), (20, false));
    for card in Card::all().filter(|card| !hand.contains(card)) {
        assert!(has_set(&[table.as_slice(), &[Some(card)]].concat()));
    }
}

#[test]
fn a_miss_names_every_failing_feature_and_no_other() {
    let miss = Miss::of(cards(["1RLD", "2RSD", "3GFO"])).unwrap();
    assert_eq!(miss.features().collect::<Vec<_>>(), [Feature::Colour, Feature::Shape]);
    assert_eq!(
        miss.to_string(),
        "Not a set in colour (red, red, green), shape (rectangle, rectangle, O)."
    );
}

#[test]
fn one_card_thrice_or_a_place_off_the_table_is_refused() {
    let mut game = Game::new(Card::all().collect());
    let before = game.clone();
    for places in [[0, 0, 0], [0, 1, 1], [0, 1, 12]] {
        assert_eq!(game.take(places), Err(Refusal::NotThreeCards));
    }
    assert_eq!(game, before);
}

#[test]
fn every_game_ends_and_loses_or_doubles_no_card() {
    for seed in (0..1_000).map(Seed) {
        let (mut game, mut dice) = (Game::new(shuffled_deck(seed, &[])), Dice::new(seed.next()));
        let mut seen = HashSet::new();
        game.top_up();
        while !game.is_over() {
            let (before, sets) = (game.clone(), all_sets(game.table()));
            let places = sets[dice.roll(sets.len())];
            assert!(game.cards_at(places).unwrap().into_iter().all(|card| seen.insert(card)));
            game.take(places).unwrap();

            assert_eq!(game.table().len(), (before.table().len() - 3).max(12));
            for place in (0..game.table().len()).filter(|place| !places.contains(place)) {
                assert_eq!(game.table()[place], before.table()[place], "the others stay put");
            }
            game.top_up();
        }
        assert!(game.table().iter().flatten().all(|&card| seen.insert(card)));
        assert_eq!(seen.len(), 81);
        assert!(game.found() <= 27 && game.found() != 26, "the last three are always a set");
    }
}
