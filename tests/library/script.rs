use std::time::Duration;

use set_by_step::raster::{Canvas, Point, Size, point};
use set_by_step::stage::{
    Day, Device, Dice, Error, Escape, Event, File, Key, Program, Seed, Session, Setup,
};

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
        ("device upright", "wide|upright keyboard|touch"),
        ("device tall touch", "Use upright or wide"),
        ("day 2027-03-14", "is not a day"),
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

#[test]
fn pick_says_when_a_program_has_no_locate() {
    let error = start::<Counter>().play("pick a").unwrap_err().to_string();
    assert!(error.starts_with("line 1: this program has no `locate` method"), "{error}");
    assert!(play("pick b").unwrap_err().contains("there is no card"));
}

/// A program that has only what the trait demands. It counts the events that it is sent.
struct Counter(usize);

impl Program for Counter {
    const TITLE: &str = "Counter";
    const SIZE: Size = Size::new(10.0, 10.0);

    fn start(_: &Setup) -> Result<Counter, Error> {
        Ok(Counter(0))
    }
    fn update(&mut self, _: Event) {
        self.0 += 1;
    }
    fn draw(&self, _: &mut Canvas) {}
    fn describe(&self) -> String {
        self.0.to_string()
    }
}

/// A program that takes note of all that a host can tell it. `m` opens its menu.
#[derive(Debug, Default)]
struct Attentive {
    device: Device,
    today: Day,
    has_menu: bool,
    time: Duration,
    is_pointed_at: bool,
    presses: Vec<Event>,
}

impl Program for Attentive {
    const TITLE: &str = "Attentive";
    const SIZE: Size = Size::new(20.0, 10.0);
    const UPRIGHT_SIZE: Option<Size> = Some(Size::new(10.0, 30.0));

    fn start(_: &Setup) -> Result<Attentive, Error> {
        Ok(Attentive::default())
    }
    fn update(&mut self, event: Event) {
        match event {
            Event::Tick(time) => self.time += time,
            Event::Hover(at) => self.is_pointed_at = at.x >= 0.0,
            Event::Key(Key::Char('m')) => self.has_menu = true,
            _ => self.presses.push(event),
        }
    }
    fn draw(&self, _: &mut Canvas) {}
    fn describe(&self) -> String {
        format!("{self:?}")
    }
    fn adapt_to(&mut self, device: Device) {
        self.device = device;
    }
    fn on_escape(&mut self) -> Escape {
        if std::mem::take(&mut self.has_menu) { Escape::Used } else { Escape::Unused }
    }
    fn on_new_day(&mut self, today: Day) {
        self.today = today;
    }
}

fn start<P: Program>() -> Session {
    Session::start::<P>(&Setup::new(Seed(0))).unwrap()
}

fn recording_of(script: &str) -> String {
    let mut session = start::<Attentive>();
    session.record();
    session.play(script).unwrap();
    session.recording().to_owned()
}

#[test]
fn the_device_the_day_and_esc_reach_only_a_program_that_asks() {
    let script = "device upright touch\nday 20000\nkey m\nkey esc\nkey a\nkey esc\nkey b";
    let (mut attentive, mut counter) = (start::<Attentive>(), start::<Counter>());
    attentive.play(script).unwrap();
    counter.play(script).unwrap();

    let (device, today, presses) = (Device::PHONE, Day(20000), vec![Event::Key(Key::Char('a'))]);
    let expected = Attentive { device, today, presses, ..Attentive::default() };
    assert_eq!(attentive.describe(), expected.describe());
    assert_eq!(attentive.picture(1.0).height(), 30);
    assert_eq!((counter.describe().as_str(), counter.size()), ("1", Counter::SIZE));
}

#[test]
fn a_recording_merges_waits_and_drops_idle_moves_and_the_closing_esc() {
    let played = "wait 5\nmove 1 1\nwait 6\nmove 2 2\nwait 7\nmove 3 3\nclick 3 3.5\nkey esc";
    assert_eq!(recording_of(played), "wait 5\nmove 1 1\nwait 13\nmove 3 3\nclick 3 3.5\n");
    assert_eq!(recording_of("wait 86400000\nwait 1"), "wait 86400000\nwait 1\n");
}

#[test]
fn a_recording_loses_no_time_to_rounding() {
    let mut session = start::<Attentive>();
    session.record();
    for _ in 0..2 {
        session.send(Event::Tick(Duration::from_micros(1500)));
        session.send(Event::Key(Key::Enter));
    }
    assert_eq!(session.recording(), "wait 1\nkey enter\nwait 2\nkey enter\n");
}

#[test]
fn any_recording_leads_to_the_state_that_it_was_made_in() {
    let lines: Vec<&str> = "click 0.1 1e9|move -1 2|move 3 4|key #|key é|key space|key m\nkey esc|\
                            wait 0|wait 86400000|day 7|device upright touch|device wide keyboard"
        .split('|')
        .collect();
    let mut dice = Dice::new(Seed(2));
    for _ in 0..500 {
        let script = (0..20).map(|_| lines[dice.roll(lines.len())]).collect::<Vec<_>>().join("\n");
        let [played, replayed] = [script.clone(), recording_of(&script)].map(|script| {
            let mut session = start::<Attentive>();
            session.play(&script).unwrap();
            session.describe()
        });
        assert_eq!(played, replayed, "{script}");
    }
}

#[test]
fn a_recording_stops_while_it_can_still_be_played() {
    for event in [Event::Key(Key::Up), Event::Click(point(123.456, 789.012))] {
        let mut session = start::<Counter>();
        session.record();
        (0..=100_000).for_each(|_| session.send(event));
        assert!(session.is_recording_full() && session.recording().len() < 1 << 20);
        assert_eq!(start::<Counter>().play(session.recording()), Ok(()));
    }
}
