use std::time::Duration;

use set_by_step::raster::{Canvas, Ink, Point, Rect, Size, point};
use set_by_step::stage::{
    Day, Device, Dice, Error, Escape, Event, Key, Program, Seed, Session, Setup, decode,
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
        ("wait 1.0000001", "is not a time"),
        ("wait 16 x101", "Use x1 to x100"),
        ("path 1 2 16 3", "path X Y MS DX DY"),
        ("keyup esc", "never hears Esc come up"),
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
        assert_eq!(decode(&bytes), "key é\nkey b\nkey c\n");
    }
}

#[test]
fn any_bytes_are_played_or_refused_with_a_line() {
    let pieces: Vec<&str> =
        "path 1 1 |keyup | x|click |move |key |wait |pick |a|esc|#|\n|\r| |-|1|9999999999|.|e|é|\0|\u{1B}"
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
        if let Err(error) = play(&decode(&bytes)) {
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

fn recording_of(script: &str) -> String {
    let mut session = start::<Attentive>();
    session.record();
    session.play(script).unwrap();
    session.recording().to_owned()
}

#[test]
fn a_recording_counts_equal_waits_and_joins_moves() {
    let played = "wait 5\nwait 5\nmove 1 1\nwait 6\nmove 3 0\nmove 3 4\nwait 7\nclick 3 3.5";
    assert_eq!(recording_of(played), "wait 5 x2\npath 1 1 6 2 -1 0 0 4\nwait 7\nclick 3 3.5\n");
}

#[test]
fn a_recording_gives_every_event_again_exactly_and_in_order() {
    let mut dice = Dice::new(Seed(3));
    for _ in 0..200 {
        let mut session = start::<Recorder>();
        session.record();
        let kinds = 1 + dice.roll(10);
        for _ in 0..300 {
            let at = point(dice.roll(900) as f32, dice.roll(900) as f32 - 9.0);
            session.send(match dice.roll(kinds) {
                0 => Event::Tick(Duration::from_millis(16)),
                1 => Event::Hover(at),
                2 => Event::Tick(Duration::from_millis(dice.roll(3) as u64)),
                3 => Event::Hover(point(at.x / 7.0, at.y * 1e9)),
                4 => Event::Tick(Duration::from_nanos(dice.roll(3_000_000) as u64)),
                5 => Event::Click(point(at.x / 7.0, at.y)),
                6 => Event::MouseUp(at),
                7 => Event::KeyUp(Key::Char('#')),
                _ => Event::Key(Key::Left),
            });
        }
        assert!(play(session.recording()) == Ok(session.describe()), "{}", session.recording());
    }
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
fn hours_of_frames_and_twenty_minutes_of_mouse_moves_fit_in_a_recording() {
    let mut session = start::<Counter>();
    session.record();
    for frame in 0..4 * 3600 * 60 {
        session.send(Event::Tick(Duration::from_millis(16)));
        if frame < 1200 * 60 {
            let along = (frame % 200_i32 - 100).abs() as f32;
            session.send(Event::Hover(point(5.0 * along, 400.0 - 3.0 * along)));
        }
    }
    let mut again = start::<Counter>();
    again.play(session.recording()).unwrap();
    assert_eq!(again.describe(), session.describe());
}

#[test]
fn a_recording_stops_while_it_can_still_be_played() {
    let too_long = Event::Tick(Duration::from_secs(100_000));
    for event in [Event::Key(Key::Up), Event::Click(point(123.456, 789.012)), too_long] {
        let mut session = start::<Counter>();
        session.record();
        (0..=100_000).for_each(|_| session.send(event));
        assert!(session.is_recording_full() && session.recording().len() < 1 << 20);
        assert_eq!(start::<Counter>().play(session.recording()), Ok(()));
    }
}

/// It never clears. It draws one pixel of three, which a key moves along, and then none.
struct Forgetful(f32);

impl Program for Forgetful {
    const TITLE: &str = "Forgetful";
    const SIZE: Size = Size::new(3.0, 1.0);

    fn start(_: &Setup) -> Result<Forgetful, Error> {
        Ok(Forgetful(0.0))
    }
    fn update(&mut self, _: Event) {
        self.0 += 1.0;
    }
    fn draw(&self, canvas: &mut Canvas) {
        assert_eq!(canvas.pixels(), [0; 3], "the last frame shows through");
        if self.0 < 2.0 {
            canvas.fill(&Rect::new(self.0, 0.0, 1.0, 1.0), Ink::WHITE);
        }
    }
    fn describe(&self) -> String {
        String::new()
    }
}

#[test]
fn every_frame_begins_black_whatever_the_last_one_left() {
    let (mut session, mut canvas) = (start::<Forgetful>(), Canvas::new(Forgetful::SIZE, 1.0));
    for expected in [[0xFFFFFF, 0, 0], [0, 0xFFFFFF, 0], [0, 0, 0]] {
        session.draw(&mut canvas);
        assert_eq!(canvas.pixels(), expected);
        session.send(Event::Key(Key::Space));
    }
}
