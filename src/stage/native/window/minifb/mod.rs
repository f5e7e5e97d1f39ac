//! The window from minifb, which builds in a moment.
//!
//! minifb tells us only whether the mouse button is down *now*, so a click is lost unless we
//! look while it lasts. This thread therefore does nothing but look, and show finished frames.

mod keyboard;
mod mouse;
mod unnamed;

use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use minifb::{Scale, ScaleMode, Window, WindowOptions};

use super::worker::{Frame, Output, Report, Worker};
use super::{cannot_draw, cannot_open, fit};
use crate::raster::Size;
use crate::stage::Error;
use keyboard::Keyboard;
use mouse::Mouse;

/// How often we look at the mouse.
const LOOK_EVERY: Duration = Duration::from_millis(4);
/// minifb does not say when a window is uncovered, so the last frame is shown again this often.
const SHOW_EVERY: Duration = Duration::from_millis(250);

pub(super) fn run(
    title: &str,
    size: Size,
    start: impl FnOnce(Report) -> Result<Worker, Error>,
) -> Result<(), Error> {
    // Windows keeps a pointer to the last frame, so it is declared first to go last.
    let mut frame = Frame::default();
    let mut window = open(title, size)?;
    let (sender, outputs) = mpsc::channel();
    let worker = start(Box::new(move |output| drop(sender.send(output))))?;
    event_loop(&mut window, &mut frame, &worker, &outputs).map_err(cannot_draw)?;
    worker.finish()
}

fn open(title: &str, size: Size) -> Result<Window, Error> {
    let screen = screen_size();
    let (width, height) = fit(size, screen);
    // Each frame is drawn at the window's own size, so minifb never has to stretch one.
    let options =
        WindowOptions { resize: true, scale_mode: ScaleMode::UpperLeft, ..Default::default() };
    let opened = Window::new(title, width as usize, height as usize, options);
    // Only the debug form of minifb's error says what was wrong.
    let mut window = opened.map_err(|cause| cannot_open(format!("{cause:?}")))?;
    window.set_target_fps(0);
    // Until its first update, minifb says that the mouse is in the corner.
    window.update();
    // Windows starts each window a little lower than the last, even if it then hangs off the screen.
    if let Some(screen) = screen.filter(|_| cfg!(windows)) {
        let spare = |side: f32, taken: u32| (side as isize - taken as isize).max(0);
        window.set_position(spare(screen.width, width) / 2, spare(screen.height, height) / 8);
    }
    Ok(window)
}

/// The screen's size, or up to 32 pixels less. minifb does not tell us, but it will enlarge a
/// window until it fits. So we measure two bare strips, which are gone before they are drawn.
fn screen_size() -> Option<Size> {
    let enlarged = |width: usize, height: usize| {
        let options = WindowOptions { none: true, scale: Scale::FitScreen, ..Default::default() };
        Window::new("", width, height, options).ok().map(|strip| strip.get_size())
    };
    Some(Size::new(enlarged(16, 1)?.0 as f32, enlarged(1, 16)?.1 as f32))
}

// ANCHOR: event_loop
/// Passes input to the program and its frames to the window, until either of them ends.
fn event_loop(
    window: &mut Window,
    frame: &mut Frame,
    worker: &Worker,
    outputs: &Receiver<Output>,
) -> minifb::Result<()> {
    let (mut mouse, mut keyboard) = (Mouse::default(), Keyboard::of(window));
    let mut last_shown = Instant::now();
    while window.is_open() {
        for input in keyboard.look(window).into_iter().chain(mouse.look(window)) {
            worker.send(input);
        }
        let first = outputs.recv_timeout(LOOK_EVERY);
        let fresh = match first.into_iter().chain(outputs.try_iter()).last() {
            Some(Output::Ended) => break,
            Some(Output::Frame(fresh)) => Some(fresh),
            None => None,
        };
        if fresh.is_some() || (frame.width > 0 && last_shown.elapsed() > SHOW_EVERY) {
            let _outlives_the_call = fresh.map(|fresh| std::mem::replace(frame, fresh));
            window.update_with_buffer(
                &frame.pixels,
                frame.width,
                frame.pixels.len() / frame.width,
            )?;
            last_shown = Instant::now();
        } else {
            window.update();
        }
    }
    Ok(())
}
// ANCHOR_END: event_loop
