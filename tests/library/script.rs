use std::time::Duration;

use set_by_step::raster::{Canvas, Point, Size, point};
use set_by_step::stage::{Dice, Error, Event, File, Key, Program, Seed, Session, Setup};

/// A program that only writes down what it is sent.
struct Recorder(Vec<Event>);

impl Program for Recorder {
    const TITLE: &str = "Recorder";
    const SIZE: Size = Size::new(10.0, 10.0);

    fn start(_: &Setup) -> Result<Recorder, Error> {
        Ok(Recorder(Vec::new()))
    }
    fn update(&mut self, event: Event) {
        self.0.push(event);
    }
    fn draw(&self, _: &mut Canvas) {}
    fn describe(&self) -> String {
        format!("{:?}", self.0)
    }
    fn locate(&self, name: &str) -> Option<Point> {
        (name == "a").then_some(point(7.0, 8.0))
    }
}

fn play(script: &str) -> Result<String, String> {
    let mut session = Session::start::<Recorder>(&Setup::new(Seed(0))).unwrap();
    session.play(script).map(|()| session.describe()).map_err(|error| error.to_string())
}

#[test]
fn each_action_becomes_its_event() {
    let script = "# a comment\n\n CLICK 1 2.5 # another\nmove -3 4\nkey Q\nkey #\nkey Enter\n\
                  wait 250\npick a\nkey esc\nkey z";
    let events = [
        Event::Click(point(1.0, 2.5)),
        Event::Hover(point(-3.0, 4.0)),
        Event::Key(Key::Char('q')),
        Event::Key(Key::Char('#')),
        Event::Key(Key::Enter),
        Event::Tick(Duration::from_millis(250)),
        Event::Click(point(7.0, 8.0)),
    ];
    assert_eq!(play(script), Ok(format!("{events:?}")));
}

#[test]
fn a_bad_line_is_named_with_its_fault() {
    for (line, fault) in [
        ("jump", "\"jump\" is not an action"),
        ("click 1", "click X Y"),
        ("click 1 NaN", "\"NaN\" is not a position"),
        ("key shift", "\"shift\" is not a key"),
        ("wait -1", "\"-1\" is not a time"),
        ("wait 86400001", "from 0 to 86400000"),
        ("pick b", "no card \"b\""),
    ] {
        let error = play(&format!("key a\n\n{line}")).unwrap_err();
        assert!(error.starts_with("line 3: ") && error.contains(fault), "{error}");
    }
}

#[test]
fn a_script_may_have_100_000_actions_and_no_more() {
    assert!(play(&"key a\n".repeat(100_000)).is_ok());
    assert!(play(&"key a\n".repeat(100_001)).unwrap_err().contains("at most 100000"));
}

#[test]
fn a_script_reads_the_same_however_an_editor_saved_it() {
    let script = "key é\r\nkey b\rkey c\n";
    let utf16 = |text: &str, unit: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(unit).collect();
    let marked = format!("\u{FEFF}{script}");
    for bytes in [
        marked.clone().into_bytes(),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        utf16(script, u16::to_le_bytes),
    ] {
        assert_eq!(File { name: String::new(), bytes }.text(), "key é\nkey b\nkey c\n");
    }
}

#[test]
fn any_bytes_are_played_or_refused_with_a_line() {
    let pieces: Vec<&str> =
        "click |move |key |wait |pick |a|esc|#|\n|\r| |-|1|9999999999|.|e|é|\0|\u{1B}"
            .split('|')
            .collect();
    let mut dice = Dice::new(Seed(1));
    for _ in 0..20_000 {
        let mut bytes = Vec::new();
        for _ in 0..dice.roll(10) {
            match pieces.get(dice.roll(pieces.len() + 2)) {
                Some(piece) => bytes.extend(piece.bytes()),
                None => bytes.push(dice.roll(256) as u8),
            }
        }
        if let Err(error) = play(&File { name: String::new(), bytes }.text()) {
            assert!(error.starts_with("line ") && !error.contains(char::is_control), "{error:?}");
        }
    }
}
