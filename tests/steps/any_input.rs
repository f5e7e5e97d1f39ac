//! Thousands of random events, in windows of any size, break no step.

use std::collections::HashSet;

use set_by_step::raster::Canvas;
use set_by_step::set::all_sets;
use set_by_step::stage::{Dice, Program, Seed};

use crate::playing::{describe, pick, start};
use crate::support::{Description, random_canvas, random_event};
use crate::{iter1, iter2, iter3, iter4, iter5, iter6, iter7, iter8, iter9};

fn rattle<P: Program>(check: fn(&Description)) {
    for seed in (0..10).map(Seed) {
        let (mut session, mut dice) = (start::<P>(seed), Dice::new(seed));
        for _ in 0..500 {
            session.send(random_event(&mut dice, P::SIZE));
            let state = describe(&session);
            let (table, selected) = (state.words("table"), state.words("selected"));
            assert!(selected.len() < 3 && table.len() <= 21);
            assert!(selected.iter().all(|code| *code != "--" && table.contains(code)));
            check(&state);

            // Chance alone seldom finds a set, and would never reach the end of a game.
            if let Some(&set) = all_sets(&state.table()).first()
                && selected.is_empty()
            {
                pick(&mut session, set);
            }
            if dice.roll(50) == 0 {
                session.draw(&mut random_canvas(&mut dice, P::SIZE));
            }
        }
    }
}

fn no_card_is_lost_or_doubled(state: &Description) {
    let cards: Vec<_> = state.table().into_iter().flatten().collect();
    let number = |name: &str| state.get(name).parse::<usize>().unwrap();
    assert_eq!(cards.iter().collect::<HashSet<_>>().len(), cards.len());
    assert_eq!(cards.len() + number("deck") + 3 * number("found"), 81);
}

#[test]
fn the_steps_that_take_input_keep_their_invariants() {
    rattle::<iter6::example::Table>(|state| assert_eq!(state.table().len(), 12));
    rattle::<iter7::example::Game>(no_card_is_lost_or_doubled);
    rattle::<iter8::example::View>(no_card_is_lost_or_doubled);
    rattle::<iter9::example::View>(|state| {
        no_card_is_lost_or_doubled(state);
        assert_eq!(state.get("sets").is_empty(), state.get("status") == "over");
    });
}

#[test]
fn the_steps_that_only_draw_fill_a_window_of_any_shape() {
    let steps: [(_, fn(&mut Canvas)); 5] = [
        (iter1::example::WINDOW, iter1::example::draw),
        (iter2::example::WINDOW, iter2::example::draw),
        (iter3::example::WINDOW, iter3::example::draw),
        (iter4::example::WINDOW, iter4::example::draw),
        (iter5::example::WINDOW, iter5::example::draw),
    ];
    for (size, draw) in steps {
        for (width, height) in [(1, 1), (1, 900), (900, 1), (7, 5), (333, 777)] {
            let mut canvas = Canvas::fitted(size, width, height);
            draw(&mut canvas);
            assert!(!canvas.pixels().contains(&0), "a pixel was left black");
        }
    }
}
