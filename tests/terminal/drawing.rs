//! What is drawn, on screens of any size.

use set_by_step::set::view::label;
use set_by_step::set::{Card, Game, shuffled_deck};
use set_by_step::stage::Seed;

use super::art::Face;
use super::input::Command;
use super::play::Play;
use super::screen::Screen;
use super::viewer::{cards_seen, set_seen};
use test_support::assert_text;

fn start(seed: u64, size: usize) -> Play {
    Play::new(Game::with_table_size(shuffled_deck(Seed(seed), &[]), size), Seed(seed))
}

fn screen(width: usize, height: usize) -> Screen {
    Screen { width, height, in_colour: false, barred: false }
}

fn labelled(game: &Game) -> Vec<(char, Card)> {
    let places = game.table().iter().enumerate();
    places.filter_map(|(place, &card)| Some((label(place), card?))).collect()
}

// ANCHOR: answer
#[test]
fn every_card_can_be_told_from_its_picture_without_colour() {
    for card in Card::all() {
        let picture = Face { card, label: 'a', hinted: false, in_colour: false }.picture();
        assert_eq!(cards_seen(&picture.join("\n")), [('a', card)]);
    }
}
// ANCHOR_END: answer

#[test]
fn each_colour_is_switched_on_and_off_within_its_line() {
    for (code, on) in [("1RLD", "\x1b[31m"), ("2GSS", "\x1b[32m"), ("3BFO", "\x1b[38;5;12m")] {
        let plain =
            Face { card: code.parse().unwrap(), label: 'a', hinted: true, in_colour: false };
        let painted = Face { in_colour: true, ..plain };
        for art in [Face::picture, Face::barred] {
            assert!(art(painted).concat().contains(on), "{:?}", art(painted));
            for (painted, plain) in art(painted).iter().zip(art(plain)) {
                assert_eq!(painted.matches(on).count(), painted.matches("\x1b[0m").count());
                assert_eq!(painted.replace(on, "").replace("\x1b[0m", ""), plain);
            }
        }
    }
}

#[test]
fn a_small_terminal_is_unchanged() {
    assert_text!("terminal-80x24", screen(80, 24).draw(&start(1, 21)));
}

#[test]
fn every_table_fits_the_screen_and_is_drawn_as_pictures_where_there_is_room() {
    for (size, command) in (3..=21).flat_map(|size| [(size, "help"), (size, "a b c")]) {
        let mut play = start(1, size);
        play.obey(Command::read(command));
        for (width, height) in [(60, 20), (80, 24), (88, 33), (120, 30), (140, 45), (300, 90)] {
            let drawn = screen(width, height).draw(&play);
            // The first line is a gap that may scroll away, and the prompt needs one.
            let fits = drawn.lines().count() <= height && drawn.lines().all(|l| l.len() <= width);
            assert!(fits, "{width} by {height}:{drawn}");
            assert_eq!(cards_seen(&drawn), labelled(play.game()));
            assert!(width < 140 || !drawn.contains("a: |"), "{drawn}");
        }
    }
}

#[test]
fn the_size_that_it_asks_for_is_enough_for_pictures() {
    for size in 3..=21 {
        let play = start(1, size);
        let drawn = screen(80, 5).draw(&play);
        let mut numbers = drawn.split(' ').filter_map(|word| word.parse().ok());
        let enlarged = screen(numbers.next().unwrap(), numbers.next().unwrap());
        assert!(enlarged.draw(&play).contains(".- a -"), "{drawn}");
    }
}

#[test]
fn a_screen_with_no_room_at_all_still_shows_every_card() {
    let play = start(1, 12);
    assert_eq!(cards_seen(&screen(0, 0).draw(&play)), labelled(play.game()));
}

#[test]
fn whole_games_are_won_by_looking_only_at_the_screen() {
    for (seed, size) in (0..).zip(3..=21) {
        let mut play = start(seed, size);
        let screen = [screen(140, 45), screen(80, 24)][size % 2];
        while let Some(labels) = set_seen(&cards_seen(&screen.draw(&play))) {
            let before = play.game().found();
            play.obey(Command::read(&labels));
            assert_eq!(play.game().found(), before + 1, "{}", play.message());
        }
        let last = screen.draw(&play);
        assert!(last.contains("game over"), "{last}");
        assert_eq!(3 * play.game().found() + cards_seen(&last).len(), Card::COUNT);
    }
}
