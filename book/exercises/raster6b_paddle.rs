//! Two held keys
//!
//! A paddle moves left while `a` is held, and right while `d` is, at 200 pixels a second. With both
//! held, it stands still. Write `update`. It has to go the same distance on a slow computer as on a
//! quick one, and a key that is held may be reported more than once. `as_secs_f32` gives a
//! `Duration` in seconds, with its fraction.

// KIND: extend
// MINUTES: 20
// HINT: Only a tick moves the paddle. The keys change what the next tick will do.
// HINT: Remember each key by itself. One direction is not enough: think of holding both, and
//   letting one go.
// SINCE: 0.4
// NEAR MISS: `Event::Release(_) => *self = Paddle { x: self.x, ..Paddle::default() },` for `Event::Release(_) => {}`

use std::time::Duration;

const SPEED: f32 = 200.0;

#[derive(Clone, Copy, Debug)]
pub enum Event {
    Press(char),
    Release(char),
    Tick(Duration),
}

/// Add whatever fields you need.
#[derive(Default)]
pub struct Paddle {
    pub x: f32,
    // SOLUTION
    left: f32,
    right: f32,
    // HANDOUT: // TODO
}

impl Paddle {
    pub fn update(&mut self, event: Event) {
        // SOLUTION
        match event {
            Event::Press('a') => self.left = SPEED,
            Event::Press('d') => self.right = SPEED,
            Event::Release('a') => self.left = 0.0,
            Event::Release('d') => self.right = 0.0,
            Event::Press(_) => {}
            Event::Release(_) => {}
            Event::Tick(passed) => self.x += (self.right - self.left) * passed.as_secs_f32(),
        }
        // HANDOUT: todo!()
    }
}

fn main() {
    let mut paddle = Paddle::default();
    let tick = Event::Tick(Duration::from_millis(500));
    for event in [Event::Press('d'), tick, Event::Release('d'), tick] {
        paddle.update(event);
        println!("After {event:?}, it is at {}.", paddle.x);
    }
}
