//! The inspector, worked as a learner would, and heard through its speech.

use std::time::Duration;

use super::*;
use crate::raster::{Ink, Rect};
use crate::stage::running::Still;
use crate::stage::{Program, Seed};

const RED: Ink = Ink::rgb(0xCC0000);
const BAR_LINE: u32 = line!() + 5;

/// A red bar on white, ten units long for each click or key so far, and a black box over its start.
fn draw_bar(canvas: &mut Canvas, presses: u32) {
    canvas.clear(Ink::WHITE);
    canvas.fill(&Rect::new(0.0, 10.0, 10.0 * presses as f32, 20.0), RED);
    canvas.fill(&Rect::new(0.0, 10.0, 5.0, 20.0), Ink::BLACK);
}

#[derive(Default)]
struct Bar {
    presses: u32,
    clicked: Point,
    time: Duration,
}

impl Program for Bar {
    const TITLE: &str = "Bar";
    const SIZE: Size = Size::new(720.0, 100.0);

    fn start(_: &Setup) -> Result<Bar, Error> {
        Ok(Bar::default())
    }

    fn update(&mut self, event: Event) {
        match event {
            Event::Click(at) => (self.presses, self.clicked) = (self.presses + 1, at),
            Event::Key(_) => self.presses += 1,
            Event::Tick(time) => self.time += time,
            _ => {}
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        draw_bar(canvas, self.presses);
    }

    fn describe(&self) -> String {
        let Bar { presses, clicked: Point { x, y }, time } = self;
        format!("presses: {presses}\nclicked: {x} {y}\ntime: {}\n", time.as_secs())
    }
}

/// The wide inspector has the bar's picture this far from its left.
const LEFT: usize = 138;

fn inspecting(start: Start, script: &str) -> Session {
    let setup = Setup::new(Seed(1));
    let mut session = start.session(&setup).unwrap();
    session.record();
    session.play(script).unwrap();
    Inspector::around(&mut session, start, &setup).unwrap();
    session
}

fn bar_after(script: &str) -> Session {
    inspecting(Start::Program(Session::start::<Bar>), script)
}

/// Plays `script` on the inspector, and gives all that it says.
fn hear(session: &mut Session, script: &str) -> String {
    session.play(script).unwrap();
    session.speech().unwrap().to_string()
}

#[track_caller]
fn assert_says(said: &str, words: &str) {
    assert!(said.contains(words), "{words:?} is not in:\n{said}");
}

fn colour_shown(session: &Session, x: usize, y: usize) -> u32 {
    let picture = session.picture(1.0);
    picture.pixels()[y * picture.width() + LEFT + x]
}

#[test]
fn a_pixel_has_its_place_its_colour_and_the_line_that_drew_it() {
    let mut session = bar_after("key x\nkey x");
    let said = hear(&mut session, &format!("move {} 15.5", LEFT + 19));
    assert_says(&said, "Pixel x 19, y 15, colour 0xCC0000, by call 2, fill, ");
    assert_says(&said, &format!("src/stage/inspector/tests.rs:{BAR_LINE}\n"));
    assert_says(&hear(&mut session, "key right"), "x 20, y 15, colour 0xFFFFFF, by call 1, clear");
    assert_says(&hear(&mut session, "key a\nmove 300 50"), "x 0, y 15, colour 0x000000, by call 3");
    assert_says(&hear(&mut session, "key left\nkey w"), "x 0, y 0,");
}

#[test]
fn a_frame_is_stepped_through_a_call_at_a_time() {
    let mut session = bar_after("key x\nmove 700 90");
    let colours = ["", "key 1", "key 1", "key 1\nkey 1", "key 2\nkey 2"].map(|keys| {
        session.play(keys).unwrap();
        colour_shown(&session, 2, 20)
    });
    assert_eq!(colours, [0, RED.pixel(), 0xFFFFFF, 0, RED.pixel()]);
    assert_says(&hear(&mut session, ""), "Call 2 of 3: fill in 0xCC0000, x 0 to 10, y 10 to 30");
    assert_says(&hear(&mut session, "key enter"), "Call 1 of 3: clear in 0xFFFFFF");
}

#[test]
fn going_back_shows_the_picture_and_the_changes_of_then_and_loses_nothing() {
    let mut session = bar_after("key x\nwait 10\nmove 3 3\nclick 700 90\nkey x");
    let (now, recording) = (session.describe(), session.recording().to_owned());
    let said = hear(&mut session, "key 3");
    assert_says(&said, "Event 2 of 3: click 700 90. It changed: presses, clicked.");
    assert_says(&said, "presses: 2 (was 1)\nclicked: 700 90 (was 0 0)\n");
    assert_eq!([15, 25].map(|x| colour_shown(&session, x, 20)), [RED.pixel(), 0xFFFFFF]);

    assert_says(&hear(&mut session, "key 3\nkey 3\nkey 3\nwait 5000"), "Event 0 of 3: the start");
    assert_eq!((session.describe(), session.recording()), (now, recording.as_str()));
    assert_says(&hear(&mut session, "key space\nkey 3"), "Event 4 of 4: key 3");
    assert_eq!(session.recording(), recording + "key 3\n");
}

#[test]
fn the_program_has_the_input_until_esc_and_a_clock_is_one_event() {
    let mut session = bar_after("");
    let script = format!("click {} 20\nkey 1\n{}", LEFT + 30, "wait 500\n".repeat(6));
    assert_says(&hear(&mut session, &script), "Event 3 of 3: time passes");
    assert_eq!([session.escape(), session.escape()], [Escape::Used, Escape::Unused]);
    assert_says(&hear(&mut session, "click 300 20\nkey x\nwait 9000"), "time: 3 (was 0)");
    assert_eq!(session.describe(), "presses: 2\nclicked: 30 20\ntime: 3\n");
}

#[test]
fn a_key_that_comes_up_in_a_pause_is_let_go_when_play_goes_on() {
    let mut session = bar_after("");
    session.play("key x\nkey esc\nkeyup x\nkey 1\nkeyup 1").unwrap();
    assert_eq!(session.recording(), "key x\noffer esc\n");
    session.play(&format!("key space\nkeyup space\nclick {LEFT} 5\nmouseup {LEFT} 7")).unwrap();
    assert_eq!(session.recording(), "key x\noffer esc\nkeyup x\nclick 0 5\nmouseup 0 7\n");
}

#[test]
fn a_phone_can_read_it_and_work_it_by_taps() {
    let mut session = bar_after("key x\nkey x");
    assert_says(&hear(&mut session, "device upright touch\nclick 4 10"), "x 8, y 20, colour 0xCC");
    assert!(session.size().width <= 360.0 && session.picture(1.0).smallest_text() >= Some(12.0));
    for (label, heard) in [("Back an event", "Event 1 of 2"), ("Back a call", "Call 2 of 3")] {
        let speech = session.speech().unwrap();
        let (_, rect) = speech.drawn_buttons().find(|&(other, _)| other == label).unwrap();
        assert!(rect.width.min(rect.height) >= 44.0);
        session.send(Event::Click(rect.centre()));
        assert_says(session.speech().unwrap().news(), heard);
    }
}

#[test]
fn a_program_that_draws_nothing_or_nonsense_takes_any_input() {
    let nonsense: fn(&mut Canvas) = |canvas| {
        canvas.stroke(&[point(f32::NAN, 0.0), point(1e30, -1e30)], f32::INFINITY, RED);
        canvas.fill(&Vec::new(), RED);
    };
    for draw in [nonsense, |_: &mut Canvas| {}] {
        let still = Still { title: "Odd", size: Size::new(3000.5, 2.0), draw, describe: None };
        let mut session = inspecting(Start::Still(still), "");
        for key in "space 1 2 3 4 5 enter s d 1".split(' ') {
            assert_says(&hear(&mut session, &format!("key {key}")), "Nothing has drawn here.");
            session.picture(0.5);
        }
        for i in 0..400 {
            session.send(Event::Click(point((i % 20 * 50) as f32, (i / 20 * 13) as f32)));
        }
        assert_says(&hear(&mut session, ""), "Event 0 of 0");
    }
}
