//! The same game, fast.

use std::hint::black_box;
use std::time::{Duration, Instant};

use crate::pixel6::{self, expect_same};
use crate::player::{crowded_deck, mixed_deck};
use crate::signatures::{App, Frame, window_size};

/// How many times as long as a plain fill a frame may take.
const LIMIT: f64 = 40.0;

/// Something that happens, in words and in deed, and what to ask if the picture is then stale.
type Move<'a> = (&'a str, &'a dyn Fn(&mut App), &'a str);

/// the picture of a card never depends on what was drawn before
///
/// A cache's key has to hold everything that its picture depends on.
///
/// A card's picture depends on which card it is, and on its width and height.
#[test]
pub fn fresh_cards() {
    let take_a_set = |app: &mut App| app.press_all(&app.a_set().unwrap_or_default());
    let shrink = |app: &mut App| {
        for _ in 0..27 {
            if app.cards("table").len() > 12 {
                take_a_set(app);
            }
        }
    };
    // A Deal may empty a cache, and so hide a fault in its key. It comes last.
    expect_fresh(
        &crowded_deck(),
        &[
            (
                "a set is taken",
                &take_a_set,
                "Some places now hold other cards. Is a picture kept by its place? The cache's key needs the card itself. If it has that, is a label or a counter kept from before?",
            ),
            (
                "sets are taken until its 21 cards are down to twelve",
                &shrink,
                "Does the cache's key leave out the card's size?",
            ),
            (
                "another twelve cards are dealt",
                &|app| app.deal(&mixed_deck(7)),
                "Is anything kept from the last game, or does the cache's key have only some of a card's features?",
            ),
        ],
    );
}

/// the picture follows the selection, the clock and the space bar
///
/// Keep in a cache only what does not change, and draw the rest over it. Or put what changes into the key.
#[test]
pub fn fresh_details() {
    expect_fresh(
        &mixed_deck(7),
        &[
            (
                "nothing happens",
                &|_| {},
                "draw has to cover the whole frame every time, as it may be given another.",
            ),
            (
                "a card is selected",
                &|app| app.press('a'),
                "Is the selection missing from a cache's key?",
            ),
            (
                "it is let go",
                &|app| app.press('a'),
                "Is the selection drawn into a picture that is kept?",
            ),
            (
                "83 seconds pass",
                &|app| app.tick(Duration::from_secs(83)),
                "Is the clock's text kept from before?",
            ),
            (
                "the space bar is pressed",
                &|app| app.press(' '),
                "Does a cache's key leave out the space bar, or a size, a colour or a background?",
            ),
            (
                "it is released, and a set taken",
                &|app| {
                    app.release(' ');
                    app.press_all("abc")
                },
                "Are the cards, the counters or the message kept from before?",
            ),
        ],
    );
}

/// a frame of 21 cards is drawn at speed
///
/// A card looks the same in every frame. Draw it once into a small frame, and keep that in a `HashMap`.
///
/// Copy a kept picture a row at a time, with `copy_from_slice`. Lines of text can be kept in the same way.
#[test]
pub fn speed() {
    let (width, height) = window_size();
    let (mut frame, mut plain) = (Frame::new(width, height), vec![0_u32; width * height]);
    // The speed of `fill` varies eightfold with how it was compiled. That of a copy does not.
    let felt = vec![0x1F4046; width];
    let mut fill =
        || black_box(&mut plain).chunks_mut(width).for_each(|row| row.copy_from_slice(&felt));
    let mut app = App::new(&crowded_deck());
    app.draw(&mut frame);
    // The two take turns and the least time of each counts, so a busy machine fails nobody.
    let (mut drawing, mut filling, start) = (Duration::MAX, Duration::MAX, Instant::now());
    let mut tries = 0;
    while tries < 3 || (tries < 100 && start.elapsed() < Duration::from_secs(1)) {
        app.tick(Duration::from_millis(16));
        drawing = drawing.min(time(&mut || app.draw(&mut frame)));
        // The first few only bring the pixels back into the processor's cache.
        for _ in 0..8 {
            filling = filling.min(time(&mut fill));
        }
        tries += 1;
    }
    let times = drawing.div_duration_f64(filling);
    assert!(
        times <= LIMIT,
        "At best, a frame of 21 cards takes {drawing:.2?}, and plainly filling {width} by {height} \
         pixels takes {filling:.2?}. That is {times:.0} times as long, and should be at most {LIMIT}."
    );
}

/// what earlier milestones asked still holds
///
/// The game has to play as it did in step 6, and a frame has to draw as it did.
#[test]
pub fn earlier_milestones() {
    pixel6::earlier_milestones();
    pixel6::dealing();
    pixel6::letters();
    pixel6::whole_games();
    pixel6::whole_frame();
    pixel6::clicks();
    pixel6::cards();
    pixel6::new_game();
    pixel6::clock();
    pixel6::space_bar();
}

/// Draws a game after every move, and compares it with one that is drawn for the first time.
fn expect_fresh(deck: &[usize], moves: &[Move]) {
    let mut app = App::new(deck);
    app.picture();
    for (count, (words, make, question)) in moves.iter().enumerate() {
        make(&mut app);
        let mut fresh = App::new(deck);
        moves[..=count].iter().for_each(|(_, make, _)| make(&mut fresh));
        let message = format!(
            "A game is drawn, then {words}, and it is drawn again. It looks different from the same game drawn for the first time. {question}"
        );
        expect_same(&message, &app.picture(), &fresh.picture());
    }
}

fn time(work: &mut dyn FnMut()) -> Duration {
    let start = Instant::now();
    work();
    start.elapsed()
}
