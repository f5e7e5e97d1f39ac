//! A program in a real window, on an X server of its own.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::time::Duration;
use std::{fs, thread};

use set_by_step::raster::{Canvas, Rect};
use tempfile::TempDir;

use crate::support::{executable, has_tool};

/// A process that ends when the test does, however that ends.
struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

pub struct Desktop {
    program: Process,
    _server: Process,
    display: String,
    window: String,
    /// Xvfb keeps its screen in a file here.
    folder: TempDir,
}

impl Desktop {
    /// Starts a program, or gives `None` if the tools are missing.
    pub fn open(name: &str, arguments: &[&str]) -> Option<Desktop> {
        (has_tool("Xvfb") && has_tool("xdotool")).then_some(())?;
        let (program, folder) = (executable(name), tempfile::tempdir().unwrap());

        let mut xvfb = Command::new("Xvfb");
        xvfb.args("-displayfd 1 -screen 0 1600x1000x24 -nocursor -noreset -fbdir".split(' '));
        xvfb.arg(folder.path()).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut server = Process(xvfb.spawn().unwrap());
        let number = BufReader::new(server.0.stdout.take().unwrap()).lines().next();
        let display = format!(":{}", number.expect("Xvfb did not start").unwrap());

        let mut command = Command::new(program);
        command.args(arguments).env("DISPLAY", &display).env_remove("WAYLAND_DISPLAY");
        let program = Process(command.spawn().unwrap());
        let mut desktop =
            Desktop { program, _server: server, display, window: String::new(), folder };
        assert!(eventually(|| {
            desktop.window = desktop.xdotool("search --onlyvisible --name .").trim().to_owned();
            !desktop.window.is_empty()
        }));
        desktop.xdotool("windowmove WINDOW 0 0 windowfocus WINDOW mousemove 1599 999");
        Some(desktop)
    }

    /// Runs xdotool, with `WINDOW` standing for the program's window.
    pub fn xdotool(&self, commands: &str) -> String {
        let mut xdotool = Command::new("xdotool");
        xdotool.args(commands.replace("WINDOW", &self.window).split_whitespace());
        String::from_utf8(xdotool.env("DISPLAY", &self.display).output().unwrap().stdout).unwrap()
    }

    /// Waits until the top left of the screen shows exactly `expected`.
    #[track_caller]
    pub fn expect(&self, expected: &Canvas) {
        let whole = Rect::new(0.0, 0.0, expected.width() as f32, expected.height() as f32);
        self.expect_part(expected, whole);
    }

    /// The same, for the pixels in `part` only.
    #[track_caller]
    pub fn expect_part(&self, expected: &Canvas, part: Rect) {
        assert!(eventually(|| self.shows(expected, part)), "the window shows another picture");
    }

    pub fn exits_cleanly(&mut self) -> bool {
        eventually(|| self.program.0.try_wait().unwrap().is_some_and(|status| status.success()))
    }

    fn shows(&self, expected: &Canvas, part: Rect) -> bool {
        // The file is a header, and then 1600 × 1000 pixels of four bytes.
        let file = fs::read(self.folder.path().join("Xvfb_screen0")).unwrap();
        let screen: &[[u8; 4]] = file[file.len() - 4 * 1600 * 1000..].as_chunks().0;
        let rows = screen.chunks(1600).zip(expected.pixels().chunks(expected.width()));
        let rows = rows.take(part.bottom() as usize).skip(part.y as usize);
        let columns = part.x as usize..part.right() as usize;
        let mut pixels = rows.flat_map(|(shown, wanted)| {
            shown[columns.clone()].iter().zip(&wanted[columns.clone()])
        });
        pixels.all(|(&shown, &wanted)| u32::from_ne_bytes(shown) & 0xFF_FFFF == wanted)
    }
}

/// Whether something comes true, given far longer than it needs even on a busy machine.
fn eventually(mut happened: impl FnMut() -> bool) -> bool {
    (0..1_500).any(|_| {
        happened() || {
            thread::sleep(Duration::from_millis(20));
            false
        }
    })
}
