//! What the figures say is true, and they can be read and driven on a phone.

use std::fs;

use set_by_step::stage::{Device, Seed, Session, Setup};
use set_by_step::testing::line;

use test_support::project_path;

use crate::figures::{FIGURE, FIGURES};
use crate::frame::Frame;

fn start(name: &str) -> Session {
    Session::start::<Frame>(&Setup::new(Seed(1)).with(FIGURE, name)).unwrap()
}

/// The figure after these keys.
fn after(name: &str, keys: &str) -> Session {
    let mut session = start(name);
    for key in keys.split_whitespace() {
        session.play(&format!("key {key}")).unwrap();
    }
    session
}

fn code(session: &Session) -> Vec<String> {
    session
        .describe()
        .lines()
        .filter_map(|line| Some(line.strip_prefix("code: ")?.to_owned()))
        .collect()
}

#[test]
fn they_say_what_the_chapters_work_out() {
    for (name, script, news) in [
        ("place", "", "Place 7 is in column 1 and row 2."),
        ("place", "key right\nkey right", "Place 9 is in column 0 and row 3."),
        ("place", "click 150 60\nkey up", "Place 11 is in column 2 and row 3."),
        ("odometer", "key left", "Card 65 is 2 × 27 + 1 × 9 + 0 × 3 + 2 × 1: three green open Os."),
        ("odometer", "click 50 80", "0 × 27 + 1 × 9 + 1 × 3 + 0 × 1: one green striped rectangle."),
        ("edges", "", "The point (204, 100) hits nothing."),
        ("edges", "key left", "The point (203, 100) hits place 0."),
        ("edges", "click 187 140", "The point (220, 160) hits place 4."),
        ("third", "", "the third card is two green solid Xs."),
        ("third", "click 60 160", "the third card is two red solid Xs."),
        ("third", "key 5\nkey 1", "the third card is one green solid X."),
        ("search", "", "Three loops have found 2 by step 220, and two loops 2 by step 66."),
        ("search", "key 3", "Three loops have found 0 by step 3, and two loops 1 by step 3."),
        ("search", "key 2\nwait 1200\nkey 2", "by step 11."),
        ("search", "key 2\nwait 60000", "2 by step 220, and two loops 2 by step 66."),
        ("scanline", "", "Scanline 2 has 4 crossings, with 12 centres between them."),
        // Through two corners, each of which counts once: from 5.58 to 12.42.
        ("scanline", "click 50 130", "Scanline 6 has 2 crossings, with 6 centres between them."),
        ("coverage", "", "4 scanlines find 40% of the pixel inside. The true share is 40%."),
        // A flat edge, a quarter of the way down, is missed by one scanline through the middle.
        (
            "coverage",
            "click 132 76\nkey up\nkey up\nkey down\nkey down",
            "finds 100% of the pixel inside. The true share is 75%.",
        ),
    ] {
        let mut session = start(name);
        session.play(script).unwrap();
        let said = line(&session, "message");
        assert!(said.ends_with(news), "{name}, after {script:?}: {said}");
    }
}

#[test]
fn the_shuffles_reach_the_counts_that_step_7_prints() {
    let said = line(&after("shuffles", "1 4 4 4"), "message");
    let (biased, fair) = said.split_once("fair").unwrap();
    for (said, file) in [(biased, "steps-biased.txt"), (fair, "steps-fair.txt")] {
        let printed = fs::read_to_string(project_path("book/src/generated").join(file)).unwrap();
        let counts = printed.trim().replace(['{', '}', '"', ':'], "");
        assert!(counts.starts_with("ABC ") && said.contains(&counts), "{counts}: {said}");
    }
}

#[test]
fn the_lines_that_they_quote_are_the_steps() {
    for (name, folder, count) in [
        ("place", "examples/iter1", 4),
        ("odometer", "examples/iter4", 5),
        ("edges", "examples/iter6", 1),
        // The biased line is gone by the end of its step, but the program's history has it.
        ("shuffles", "book/program", 3),
        ("third", "examples/iter9", 1),
        ("search", "examples/iter9", 5),
        ("scanline", "examples/pixel2", 3),
        ("coverage", "examples/pixel4", 3),
    ] {
        let files = fs::read_dir(project_path(folder)).unwrap();
        let source: String =
            files.flat_map(|file| fs::read_to_string(file.unwrap().path())).collect();
        for quoted in &code(&start(name))[..count] {
            assert!(source.contains(quoted), "{folder} has no {quoted}");
        }
    }
}

#[test]
fn on_a_phone_each_button_does_something_and_the_text_is_large_enough() {
    for (name, _) in FIGURES {
        let mut session = start(name);
        session.set_device(Device::PHONE);
        assert_eq!(session.size().width, 360.0);
        let speech = session.speech().unwrap();
        for (label, rect) in speech.drawn_buttons() {
            assert!(rect.height >= 44.0 && rect.width >= 36.0, "{name}: {label} is {rect:?}");
            let before = session.describe();
            session.play(&format!("click {} {}", rect.centre().x, rect.centre().y)).unwrap();
            assert_ne!(session.describe(), before, "{name}: {label}");
            assert!(session.picture(1.0).smallest_text().unwrap() >= 12.0, "{name}");
        }
    }
}
