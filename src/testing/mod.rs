//! Short ways to test a program: play it with no window, and check its state or its picture.
//!
//! The two macros keep snapshots with [insta](https://insta.rs), so a package that uses them needs
//! `insta` among its `[dev-dependencies]`. The projects that `set-by-step` makes have it.
//!
//! ```no_run
//! use set_by_step::testing::{assert_picture, assert_state, line, play};
//!
//! # fn test<View: set_by_step::stage::Program>() {
//! let game = play::<View>(1, "pick a\npick a");
//! assert_eq!(line(&game, "selected"), "");
//! assert_state!("deselected", game.describe());
//! assert_picture!("deselected", game.picture(1.0));
//! # }
//! ```

// Snapshots are files, and a web page has none.
#[cfg(not(target_arch = "wasm32"))]
#[doc(hidden)]
pub mod snapshot;

use crate::raster::{Canvas, Point, Size};
use crate::stage::{Program, Seed, Session, Setup};
#[cfg(not(target_arch = "wasm32"))]
#[doc(inline)]
pub use crate::{__assert_picture as assert_picture, __assert_state as assert_state};

/// The picture of a program that only draws: what `stage::show` would put in its window.
pub fn picture(size: Size, draw: impl FnOnce(&mut Canvas)) -> Canvas {
    let mut canvas = Canvas::new(size, 1.0);
    draw(&mut canvas);
    canvas
}

/// Starts the program `P` with this seed, and plays a script, such as one that `--record` wrote.
///
/// # Panics
///
/// If the program cannot start, or the script cannot be played.
#[track_caller]
pub fn play<P: Program>(seed: u64, script: &str) -> Session {
    let started = Session::start::<P>(&Setup::new(Seed(seed)));
    match started.and_then(|mut session| session.play(script).map(|()| session)) {
        Ok(session) => session,
        Err(error) => panic!("{error}"),
    }
}

/// The value on one line of a program's state. For `selected: 1RLD`, the name `selected` gives
/// `1RLD`.
///
/// # Panics
///
/// If the state has no such line.
#[track_caller]
pub fn line(session: &Session, name: &str) -> String {
    let state = session.describe();
    match state.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(':')) {
        Some(value) => value.trim().to_owned(),
        None => panic!("no line is called {name} in this state:\n{state}"),
    }
}

/// The colour, as `0xRRGGBB`, at a point of a picture that was drawn at scale 1.
///
/// # Panics
///
/// If the point is outside the picture.
#[track_caller]
pub fn pixel_at(picture: &Canvas, at: Point) -> u32 {
    let (width, height) = (picture.width(), picture.height());
    let inside = (0.0..width as f32).contains(&at.x) && (0.0..height as f32).contains(&at.y);
    assert!(inside, "({}, {}) is outside the picture, which is {width} by {height}", at.x, at.y);
    picture.pixels()[at.y as usize * width + at.x as usize]
}
