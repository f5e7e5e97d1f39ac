//! The library's general version gives the same results as the code that the chapters teach.

use set_by_step::raster::{Canvas, Rect, Size, point};
use set_by_step::set::{self, Family, view};
use set_by_step::stage::{Dice, Seed};

use crate::card::{Card, Feature};
use crate::game::Game;
use crate::{deck, face, layout, rules, solver};
use test_support::assert_same_picture;

fn ours(card: set::Card) -> Card {
    Card::from_index(card.index())
}

#[test]
fn cards_have_the_same_digits_and_names() {
    for theirs in set::Card::all() {
        let card = ours(theirs);
        assert_eq!(Card::from_digits(theirs.digits()), card);
        assert_eq!(card.code(), theirs.to_string());
        assert_eq!(card.to_string(), theirs.words(Family::Blocks));
        for (feature, same) in Feature::ALL.into_iter().zip(set::Feature::ALL) {
            assert_eq!(feature.name(), same.name());
            assert_eq!(card.word(feature), same.values(Family::Blocks)[theirs.digit(same)]);
        }
    }
}

#[test]
fn cards_look_the_same_at_every_size_that_a_step_uses() {
    for (width, height) in [(180.0, 120.0), (96.0, 64.0), (180.0, 62.0), (48.0, 31.0)] {
        let rect = Rect::new(0.0, 0.0, width, height);
        for card in set::Card::all() {
            let [mut actual, mut expected] =
                [(); 2].map(|()| Canvas::new(Size { width, height }, 1.0));
            face::draw_card(&mut actual, rect, card.digits());
            view::draw_card(&mut expected, rect, card);
            assert_same_picture("step9-library", &actual, &expected);
        }
    }
}

#[test]
fn tables_of_every_size_are_laid_out_the_same() {
    assert_eq!(layout::TABLE, view::TABLE);
    for places in [12, 15, 18, 21] {
        for place in 0..places {
            let rect = view::place_rect(place, places);
            assert_eq!(layout::place_rect(place, places), rect);
            assert_eq!(layout::place_at(rect.centre(), places), Some(place));
            assert_eq!(layout::place_at(point(rect.x, rect.bottom()), places), None);
        }
    }
}

#[test]
fn every_pair_has_the_same_completing_card() {
    for (a, b) in set::Card::all().flat_map(|a| set::Card::all().map(move |b| (a, b))) {
        assert_eq!(rules::completing_card(ours(a), ours(b)), ours(set::completing_card(a, b)));
    }
}

#[test]
fn every_game_goes_the_same_way() {
    for seed in (0..100).map(Seed) {
        let mut game = Game::new(deck::shuffled_deck(seed, &[]));
        let mut theirs = set::Game::new(set::shuffled_deck(seed, &[]));
        let mut dice = Dice::new(seed);
        loop {
            theirs.top_up();
            let table: Vec<Option<Card>> = theirs.table().iter().map(|c| c.map(ours)).collect();
            assert_eq!((game.table(), game.is_over()), (&table[..], theirs.is_over()));

            let sets = solver::all_sets(&table);
            assert_eq!(sets, set::all_sets(theirs.table()));
            assert_eq!(sets.first().copied(), solver::first_set(&table));
            if sets.is_empty() {
                break;
            }
            let places = sets[dice.roll(sets.len())];
            assert!(game.take(places).is_ok() && theirs.take(places).is_ok());
        }
    }
}
