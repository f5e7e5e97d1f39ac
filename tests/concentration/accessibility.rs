//! The game on a phone, and through a screen reader.

use set_by_step::raster::Rect;
use set_by_step::stage::{Device, Program, Seed, Setup};
use set_by_step::testing::{assert_picture, line};

use super::example::program::{GRID, SCATTER};
use super::example::state::Concentration;
use super::playing::played;
use test_support::perfect_memory;
use test_support::phone::{assert_fit_for_a_phone, click_on, news};

const PHONE: &str = "device upright touch; ";

#[test]
fn every_size_and_layout_is_won_on_a_phone() {
    for cards in [20, 24, 12, 16] {
        for layout in ["", "key 3"] {
            let mut session = played(&[], &format!("{PHONE}{layout}"));
            while line(&session, "table").split(' ').count() != cards {
                session.play(&click_on(&session, "Cards")).unwrap();
            }
            assert_fit_for_a_phone(&session);
            session.play(&perfect_memory(cards)).unwrap();
            assert_eq!(line(&session, "status"), "won");
            assert_fit_for_a_phone(&session);
        }
    }
    let session = played(&[], &format!("{PHONE}pick a; pick o; pick b; pick c"));
    assert_picture!("concentration-phone", session.picture(1.0));
}

#[test]
fn scattered_cards_are_large_enough_for_a_finger_and_never_overlap() {
    let touch = |a: &Rect, b: &Rect| (a.x - b.x).abs().max((a.y - b.y).abs()) <= a.width;
    for (seed, grid) in (0..40).zip(["4x3", "4x4", "5x4", "6x4"].into_iter().cycle()) {
        let setup = Setup::new(Seed(seed)).with(GRID, grid).with(SCATTER, "");
        let mut state = Concentration::start(&setup).unwrap();
        state.adapt_to(Device::PHONE);
        for (place, rect) in state.rects.iter().enumerate() {
            assert!(rect.width >= 44.0 && rect.x >= 0.0 && rect.right() <= 360.0, "{rect:?}");
            assert!(!state.rects[..place].iter().any(|other| touch(rect, other)));
        }
    }
}

#[test]
fn each_move_has_one_sentence_which_outlasts_the_pause() {
    for (script, sentence) in [
        ("pick a", "a, mushroom: where is the other?"),
        ("pick a; pick o", "o, mushroom: a pair with a."),
        ("pick a; pick b", "b, house: no match for a, mushroom."),
        ("pick a; pick b; wait 5000", "b, house: no match for a, mushroom."),
        ("pick a; pick a", "a, mushroom: that is up already."),
        ("key right", "On a, face down."),
    ] {
        assert_eq!(news(&played(&[], script)), sentence);
    }
    assert!(news(&played(&[], &perfect_memory(16))).contains("you win!"));
}

#[test]
fn a_listener_hears_only_the_cards_that_are_up() {
    let speech = played(&[], "pick a; pick o; pick b").speech().unwrap().to_string();
    assert!(speech.contains("\na: mushroom, matched\nb: house, selected\nc: face down\n"));
    assert_eq!(speech.matches("face down").count(), 13);
}
