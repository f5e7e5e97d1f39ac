//! The host for a web page: a handful of functions for JavaScript to call.
//!
//! Only numbers can cross between JavaScript and WebAssembly. So text and pixels stay in our
//! memory, and the page is told their address. Its half is in `tools/command/player`.

#![allow(unsafe_code, reason = "exporting a function by name takes an unsafe attribute")]

mod inspecting;
mod mailbox;
mod rows;

use std::cell::RefCell;
use std::panic;
use std::time::Duration;

use super::live::{KeyId, Live};
use super::program::Launcher;
use super::{Day, Error, Escape, Key, Seed, Session, Setup};
use crate::raster::point;
use mailbox::{collect, post};

#[derive(Default)]
struct Page {
    launcher: Option<Launcher>,
    show: Option<Show>,
    /// What the program has printed instead of starting.
    report: Option<String>,
    /// The picture as a browser wants it: red, green, blue, alpha.
    rgba: Vec<[u8; 4]>,
}

struct Show {
    live: Live,
    setup: Setup,
}

thread_local! {
    static PAGE: RefCell<Page> = RefCell::default();
    static PANIC: RefCell<String> = RefCell::default();
}

/// Called by the program's `main`. The page decides when to start.
pub(super) fn run(launcher: Launcher) {
    panic::set_hook(Box::new(|panic| PANIC.set(panic.to_string())));
    PAGE.with_borrow_mut(|page| page.launcher = Some(launcher));
}

fn with_live<T: Default>(act: impl FnOnce(&mut Live) -> T) -> T {
    PAGE.with_borrow_mut(|page| {
        page.show.as_mut().map(|show| act(&mut show.live)).unwrap_or_default()
    })
}

/// Starts the program, unless its flags ask for a report. They are in the mailbox as `name=value`,
/// with a zero byte between two. Gives 0, or the length of an error that is now there.
#[unsafe(no_mangle)]
extern "C" fn stage_start(seed: u64, day: u32) -> usize {
    let flags = collect();
    let started = PAGE.with_borrow_mut(|page| -> Result<(), Error> {
        let launcher = page.launcher.as_ref().ok_or(Error::failed("main has not run."))?;
        let mut setup = Setup::new(Seed(seed));
        setup.today = Day(day);
        for (name, value) in flags.split('\0').filter_map(|flag| flag.split_once('=')) {
            let flag = launcher.flags.iter().find(|flag| flag.name == name);
            let flag = flag.ok_or_else(|| Error::usage(format!("there is no flag --{name}.")))?;
            setup = setup.with(*flag, value);
        }
        page.report = (launcher.report)(&setup)?;
        if page.report.is_some() {
            return Ok(());
        }
        let mut session = launcher.start.session(&setup)?;
        session.record();
        page.show = Some(Show { live: Live::new(session), setup });
        Ok(())
    });
    started.map_or_else(|error| post(error.to_string()), |()| 0)
}

/// Puts that report in the mailbox, and gives its length, or 0.
#[unsafe(no_mangle)]
extern "C" fn stage_report() -> usize {
    post(PAGE.with_borrow_mut(|page| page.report.take()).unwrap_or_default())
}

/// Puts the program's title, sizes and controls in the mailbox, and gives their length.
#[unsafe(no_mangle)]
extern "C" fn stage_about() -> usize {
    let about = |page: &mut Page| {
        Some(rows::about(page.launcher.as_ref()?, &mut page.show.as_mut()?.live.session))
    };
    post(PAGE.with_borrow_mut(about).unwrap_or_default())
}

/// Plays the script in the mailbox. Gives 0, or the length of an error that is now there.
#[unsafe(no_mangle)]
extern "C" fn stage_play() -> usize {
    play_with(Session::play)
}

/// The same for a recording, which may be of an earlier release.
#[unsafe(no_mangle)]
extern "C" fn stage_replay() -> usize {
    play_with(Session::replay)
}

fn play_with(play: fn(&mut Session, &str) -> Result<(), Error>) -> usize {
    let script = collect();
    with_live(|live| play(&mut live.session, &script).err()).map_or(0, |e| post(e.to_string()))
}

/// Gives the canvas a new size, in pixels.
#[unsafe(no_mangle)]
extern "C" fn stage_resize(width: usize, height: usize) {
    with_live(|live| live.resize(width, height));
}

// ANCHOR: click
/// A click or a tap on this pixel.
#[unsafe(no_mangle)]
extern "C" fn stage_click(x: f32, y: f32) {
    with_live(|live| live.click(point(x, y)));
}
// ANCHOR_END: click

/// The mouse button has come up, or the finger has lifted.
#[unsafe(no_mangle)]
extern "C" fn stage_mouse_up() {
    with_live(Live::mouse_up);
}

/// The mouse has moved to this pixel.
#[unsafe(no_mangle)]
extern "C" fn stage_hover(x: f32, y: f32) {
    with_live(|live| live.hover(point(x, y)));
}

/// Presses the key that is named in the mailbox, and that a US keyboard calls `place`.
/// `id` is the page's number for it. Gives whether we know such a key.
#[unsafe(no_mangle)]
extern "C" fn stage_key(place: u32, is_shifted: bool, is_repeat: bool, id: u32) -> bool {
    let name = collect();
    let key = match name.parse() {
        Ok(typed) => Key::pressed(typed, char::from_u32(place), is_shifted),
        Err(_) => Key::named(&name),
    };
    if let Some(key) = key.filter(|key| key.repeats() || !is_repeat) {
        with_live(|live| live.key_down(KeyId(id), key));
    }
    key.is_some()
}

/// The key with this number has come up.
#[unsafe(no_mangle)]
extern "C" fn stage_key_up(id: u32) {
    with_live(|live| live.key_up(KeyId(id)));
}

/// The program has lost the focus, so all that is held comes up.
#[unsafe(no_mangle)]
extern "C" fn stage_release_all() {
    with_live(Live::release_all);
}

/// Offers Esc to the program, and gives whether it was used.
#[unsafe(no_mangle)]
extern "C" fn stage_escape() -> bool {
    with_live(|live| live.session.escape() == Escape::Used)
}

/// Lets time pass.
#[unsafe(no_mangle)]
extern "C" fn stage_tick(milliseconds: u32) {
    with_live(|live| live.pass_time(Duration::from_millis(milliseconds.into())));
}

/// The milliseconds until the picture changes by itself, or -1 if it is at rest.
#[unsafe(no_mangle)]
extern "C" fn stage_next_change() -> f64 {
    with_live(|live| live.next_change()).map_or(-1.0, |time| time.as_secs_f64() * 1000.0)
}

/// Draws, and gives the address of the pixels.
#[unsafe(no_mangle)]
extern "C" fn stage_draw() -> *const u8 {
    PAGE.with_borrow_mut(|Page { show, rgba, .. }| {
        if let Some(Show { live, .. }) = show {
            live.draw();
            rgba.clear();
            rgba.extend(live.canvas.pixels().iter().map(|pixel| (pixel << 8 | 0xFF).to_be_bytes()));
        }
        rgba.as_flattened().as_ptr()
    })
}

/// The height in pixels of the smallest text in the last picture, or 0. The tests ask.
#[unsafe(no_mangle)]
extern "C" fn stage_smallest_text() -> f32 {
    with_live(|live| live.canvas.smallest_text()).unwrap_or_default()
}

/// Puts the program's state in the mailbox as text, and gives its length.
#[unsafe(no_mangle)]
extern "C" fn stage_describe() -> usize {
    post(with_live(|live| live.session.describe()))
}

/// The same for its speech, which is empty if it has none.
#[unsafe(no_mangle)]
extern "C" fn stage_speech() -> usize {
    post(with_live(|live| live.session.speech()).as_ref().map(rows::speech).unwrap_or_default())
}

/// The same for the script of all that has been played.
#[unsafe(no_mangle)]
extern "C" fn stage_recording() -> usize {
    post(with_live(|live| live.session.recording().to_owned()))
}

/// Whether that script has stopped, because none may be longer.
#[unsafe(no_mangle)]
extern "C" fn stage_is_recording_full() -> bool {
    with_live(|live| live.session.played().is_recording_full())
}

/// Puts in the mailbox `X Y`, the middle of the card that was named there, and gives its length.
#[unsafe(no_mangle)]
extern "C" fn stage_locate() -> usize {
    let name = collect();
    let middle = with_live(|live| live.session.locate(&name).ok());
    post(middle.map(|at| format!("{} {}", at.x, at.y)).unwrap_or_default())
}

/// The same for the message of a panic. Nothing else can be called after one.
#[unsafe(no_mangle)]
extern "C" fn stage_panic() -> usize {
    post(PANIC.take())
}
