use super::*;
use crate::raster::{Ink, Size};
use crate::stage::{Error, Escape, Program, Seed, Setup};

/// Its picture changes once in as many milliseconds as its seed says, and it has no `next_change`.
struct Blinker {
    period: u128,
    time: Duration,
    events: Vec<Event>,
    escapes: usize,
}

impl Program for Blinker {
    const TITLE: &str = "Blinker";
    const SIZE: Size = Size::new(4.0, 4.0);

    fn start(setup: &Setup) -> Result<Blinker, Error> {
        let period = setup.seed.0.into();
        Ok(Blinker { period, time: Duration::ZERO, events: Vec::new(), escapes: 0 })
    }
    fn update(&mut self, event: Event) {
        if let Event::Tick(time) = event {
            self.time += time;
        }
        self.events.push(event);
    }
    fn on_escape(&mut self) -> Escape {
        self.escapes += 1;
        Escape::Unused
    }
    fn draw(&self, canvas: &mut Canvas) {
        canvas.clear(Ink::rgb((self.time.as_millis() / self.period) as u32));
    }
    fn describe(&self) -> String {
        format!("{} {:?}", self.escapes, self.events)
    }
}

const NEVER: u64 = u64::MAX;

fn blinker(period: u64) -> Live {
    let mut session = Session::start::<Blinker>(&Setup::new(Seed(period))).unwrap();
    session.record();
    let mut live = Live::new(session);
    live.draw();
    live
}

/// How many frames a host draws in a minute, if it sleeps as it is told and wakes a little late.
fn frames_in_a_minute(live: &mut Live) -> usize {
    let (mut time, mut frames) = (Duration::ZERO, 0);
    while time.as_secs() < 60 {
        let sleep =
            live.next_change().unwrap().max(FRAME) + Duration::from_millis(frames as u64 % 2);
        live.pass_time(sleep);
        live.draw();
        (time, frames) = (time + sleep, frames + 1);
    }
    frames
}

#[track_caller]
fn assert_replays(live: &mut Live) {
    let mut again = blinker(NEVER).session;
    again.play(live.session.recording()).unwrap();
    assert!(again.describe() == live.session.describe(), "the replay is another game");
}

#[test]
fn a_game_with_no_next_change_moves_if_it_follows_the_time_and_else_sleeps() {
    for period in [1, 200, 1000] {
        let mut live = blinker(period);
        assert!(frames_in_a_minute(&mut live) > 3500, "it froze, with a period of {period}");
        assert!(live.session.recording().len() < 1000);
        assert_replays(&mut live);
    }
    assert!(frames_in_a_minute(&mut blinker(NEVER)) < 15);
}

#[test]
fn what_went_down_comes_up_once_and_a_repeat_has_no_release_before_it() {
    let mut live = blinker(NEVER);
    live.key_up(KeyId(1));
    live.mouse_up();
    for id in [1, 1, 2] {
        live.key_down(KeyId(id), Key::Left);
    }
    live.key_up(KeyId(1));
    live.key_down(KeyId(3), Key::Char('+'));
    live.key_up(KeyId(3));
    live.click(point(1.0, 1.0));
    live.hover(point(9.5, 2.0));
    live.release_all();
    live.release_all();
    live.session.escape();
    let heard = live.session.recording().replace("wait 0\n", "").replace('\n', ", ");
    let expected = "key left, key left, key left, key +, keyup +, click 1 1, move 9 2, \
                    keyup left, mouseup 9.5 2, offer esc, ";
    assert_eq!(heard, expected);
    assert_replays(&mut live);
}

#[test]
fn two_hours_of_a_mouse_that_never_rests_are_recorded_whole() {
    let mut live = blinker(NEVER);
    for frame in 0..2 * 3600 * 60_u64 {
        live.pass_time(Duration::from_millis(16 + frame % 2));
        let along = (frame % 200).abs_diff(100) as f32;
        live.hover(point(5.3 * along, 400.0 - 3.1 * along));
    }
    live.hover(point(2.0, 3.0));
    live.click(point(2.0, 3.0));
    assert!(live.session.recording().ends_with("click 2 3\n"));
    assert_replays(&mut live);
}
