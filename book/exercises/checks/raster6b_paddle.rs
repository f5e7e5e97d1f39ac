#[path = "../raster6b_paddle.rs"]
mod answer;

use std::time::Duration;

use crate::kit::expect;
use answer::Event::{self, Press, Release};

fn tick(milliseconds: u64) -> Event {
    Event::Tick(Duration::from_millis(milliseconds))
}

fn ends_at(events: &[Event], x: i32) {
    let mut paddle = answer::Paddle::default();
    let play = || {
        events.iter().for_each(|&event| paddle.update(event));
        paddle.x.round() as i32
    };
    expect(format!("`x`, after {events:?},"), play, x);
}

#[test]
fn it_moves_by_the_time_for_which_a_key_is_held() {
    ends_at(&[tick(100), Press('d'), tick(500), Release('d'), tick(100)], 100);
    ends_at(&[Press('a'), tick(10), tick(240), Press('a'), tick(1250)], -300);
}

#[test]
fn each_key_is_held_by_itself() {
    ends_at(&[Press('a'), Press('d'), tick(500)], 0);
    ends_at(&[Press('a'), Press('d'), Release('a'), tick(500)], 100);
    ends_at(&[Press('d'), Press('x'), Release('x'), tick(500)], 100);
}
