//! The thread that runs the program while a window is open. There it may take as long as it
//! likes, and the window still answers.

use std::ops::ControlFlow;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use super::input::Input;
use crate::raster::point;
use crate::stage::live::{FRAME, Live};
use crate::stage::native::record;
use crate::stage::{Day, Error, Escape, Session, io};

/// Timers stop while a laptop sleeps, so we look at the date at least this often.
const LONGEST_SLEEP: Duration = Duration::from_secs(60);
/// How long a program has to end once its window is closed. It may be in an endless loop.
const TIME_TO_END: Duration = Duration::from_secs(1);
/// The most pixels that we draw along a side. A larger window is left blank beyond them.
const LARGEST_SIDE: usize = 8192;

/// A finished picture, on its way to the window.
#[derive(Clone, Default)]
pub(super) struct Frame {
    pub pixels: Vec<u32>,
    pub width: usize,
}

/// What the worker tells the window.
pub(super) enum Output {
    Frame(Frame),
    /// The program has ended, by Esc or by a panic.
    Ended,
}

/// The window's way of hearing from the worker.
pub(super) type Report = Box<dyn Fn(Output) + Send>;

pub(super) struct Worker {
    inputs: Sender<Input>,
    thread: JoinHandle<()>,
}

impl Worker {
    pub fn start(session: Session, today: Day, report: Report) -> Result<Worker, Error> {
        let (inputs, received) = mpsc::channel();
        let (shown, clock) = (Frame::default(), Instant::now());
        let play = Play { live: Live::new(session), shown, clock, today, report };
        let builder = thread::Builder::new().name(String::from("program")).stack_size(8 << 20);
        let thread = builder.spawn(move || play.run(&received)).map_err(|cause| {
            Error::failed(format!("cannot start the program's thread: {cause}."))
        })?;
        Ok(Worker { inputs, thread })
    }

    pub fn send(&self, input: Input) {
        // If the program has ended, the window is about to hear so.
        let _ = self.inputs.send(input);
    }

    /// Ends the program, once it has had all its input.
    pub fn finish(self) -> Result<(), Error> {
        self.send(Input::Close);
        let asked = Instant::now();
        while !self.thread.is_finished() && asked.elapsed() < TIME_TO_END {
            thread::sleep(Duration::from_millis(2));
        }
        if self.thread.is_finished() && self.thread.join().is_err() {
            return Err(Error::failed("the program stopped, for the reason given above."));
        }
        Ok(())
    }
}

/// All that the worker's thread owns.
struct Play {
    live: Live,
    shown: Frame,
    /// The moment up to which the program has been told of the time.
    clock: Instant,
    today: Day,
    report: Report,
}

impl Play {
    // ANCHOR: run
    /// Sleeps until there is input or the program is due to change, then updates and draws it.
    fn run(mut self, inputs: &Receiver<Input>) {
        loop {
            let first = match inputs.recv_timeout(self.time_to_sleep()) {
                Err(RecvTimeoutError::Disconnected) => return,
                input => input.ok(),
            };
            self.pass_time();
            let mut batch = first.into_iter().chain(inputs.try_iter()).peekable();
            let mut has_hovered = false;
            while let Some(input) = batch.next() {
                // Of several moves in a row, the program hears the last.
                has_hovered = matches!(input, Input::Hover(_));
                let is_outdated = has_hovered && matches!(batch.peek(), Some(Input::Hover(_)));
                if !is_outdated && self.take(input).is_break() {
                    return self.live.release_all();
                }
            }
            self.draw();
            if has_hovered {
                thread::sleep(FRAME.saturating_sub(self.clock.elapsed()));
            }
        }
    }
    // ANCHOR_END: run

    fn time_to_sleep(&self) -> Duration {
        let until_change = self.live.next_change().unwrap_or(Duration::MAX).max(FRAME);
        let until_change = until_change.saturating_sub(self.clock.elapsed());
        until_change.min(io::until_midnight()).min(LONGEST_SLEEP)
    }

    fn pass_time(&mut self) {
        // Whole milliseconds keep a recording short.
        let passed = Duration::from_millis(self.clock.elapsed().as_millis() as u64);
        self.clock += passed;
        self.live.pass_time(passed);

        let today = io::today();
        if today != std::mem::replace(&mut self.today, today) {
            self.live.session.set_day(today);
        }
    }

    fn take(&mut self, input: Input) -> ControlFlow<()> {
        let live = &mut self.live;
        match input {
            Input::Click(pixel) => live.click(pixel),
            Input::MouseUp => live.mouse_up(),
            Input::Hover(pixel) => live.hover(pixel.unwrap_or(point(-1.0, -1.0))),
            Input::Key(id, key) => live.key_down(id, key),
            Input::KeyUp(id) => live.key_up(id),
            Input::FocusLost => live.release_all(),
            Input::Resize(width, height) => {
                live.resize(width.min(LARGEST_SIDE), height.min(LARGEST_SIDE));
            }
            Input::Escape if live.session.escape() == Escape::Used => {}
            Input::Escape | Input::Close => return ControlFlow::Break(()),
        }
        ControlFlow::Continue(())
    }

    /// Draws, and sends a frame if the pixels have changed.
    fn draw(&mut self) {
        self.live.draw();
        let (width, pixels) = (self.live.canvas.width(), self.live.canvas.pixels());
        if width != self.shown.width || pixels != self.shown.pixels {
            self.shown = Frame { pixels: pixels.to_vec(), width };
            (self.report)(Output::Frame(self.shown.clone()));
        }
    }
}

/// This runs after a panic too, so a recording includes the time that led up to it.
impl Drop for Play {
    fn drop(&mut self) {
        record::finish(&mut self.live.session);
        (self.report)(Output::Ended);
    }
}
