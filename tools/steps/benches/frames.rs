//! A whole frame of 21 cards: `pixel7` beside `pixel6`, and beside step 9 on our library.
//! Run it with `cargo bench --bench frames`.

include!(concat!(env!("OUT_DIR"), "/iter9.rs"));
include!(concat!(env!("OUT_DIR"), "/pixel6.rs"));
include!(concat!(env!("OUT_DIR"), "/pixel7.rs"));

use std::hint::black_box;

use set_by_step::raster::Canvas;
use set_by_step::set::{CARDS_FLAG, Card};
use set_by_step::stage::{Program, Seed, Setup};
use test_support::largest_hand_with_no_set;
use test_support::race::{self, warm_race};

const ROUNDS: usize = 101;

fn assert_21_cards(description: &str) {
    let table = description.lines().find_map(|line| line.strip_prefix("table: "));
    assert_eq!(table.map(|cards| cards.split(' ').count()), Some(21), "{description}");
}

/// A closure that draws one frame of this step's game. The two steps' types are not the same.
macro_rules! drawing {
    ($step:ident, $deck:expr) => {{
        use $step::pixels::{App, Frame, HEIGHT, WIDTH};
        let (mut app, mut frame) = (App::new($deck), Frame::new(WIDTH, HEIGHT));
        assert_21_cards(&app.describe());
        move || app.draw(black_box(&mut frame))
    }};
}

fn main() {
    let mut cards = largest_hand_with_no_set();
    cards.extend(Card::all().filter(|card| !largest_hand_with_no_set().contains(card)));
    let deck: Vec<usize> = cards.iter().map(|card| card.index()).collect();
    let codes: Vec<String> = cards.iter().map(Card::to_string).collect();

    let setup = Setup::new(Seed(1)).with(CARDS_FLAG, &codes.join("\n"));
    let step9 = iter9::App::start(&setup).expect("these are the 81 cards");
    assert_21_cards(&step9.describe());
    let mut canvas = Canvas::new(iter9::App::SIZE, 1.0);
    let ours = || step9.draw(black_box(&mut canvas));

    race::print(&[
        warm_race("pixel7/pixel6", ROUNDS, drawing!(pixel7, &deck), drawing!(pixel6, &deck)),
        warm_race("pixel7/ours", ROUNDS, drawing!(pixel7, &deck), ours),
    ]);
}
