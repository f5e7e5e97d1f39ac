//! A program in a real window, on an X server of its own.

use std::io::{BufRead, BufReader};
use std::os::unix::fs::FileExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use set_by_step::raster::{Canvas, Rect};
use set_by_step::stage::Theme;
use tempfile::TempDir;

use test_support::{executable, has_tool};

pub const SCREEN_WIDTH: usize = 1600;
pub const SCREEN_HEIGHT: usize = 1000;

/// A process that ends when the test does, however that ends.
pub struct Process(pub Child);

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

pub struct Desktop {
    program: Option<Process>,
    _server: Process,
    display: String,
    window: String,
    /// Xvfb keeps its screen in a file here, and the program its recording.
    folder: TempDir,
}

impl Desktop {
    /// An empty desktop, or `None` if the tools are missing.
    pub fn new() -> Option<Desktop> {
        Desktop::start("")
    }

    /// The same, where a key that is held starts to repeat at once, so that no test waits for it.
    pub fn quick_to_repeat() -> Option<Desktop> {
        Desktop::start("-ardelay 120 -arinterval 20")
    }

    fn start(flags: &str) -> Option<Desktop> {
        (has_tool("Xvfb") && has_tool("xdotool")).then_some(())?;
        let folder = tempfile::tempdir().unwrap();
        let mut xvfb = Command::new("Xvfb");
        // Starting OpenGL, which nothing here uses, takes longer than all the rest.
        xvfb.args(["-extension", "GLX"]).args(flags.split_whitespace());
        xvfb.args("-displayfd 1 -nocursor -noreset -screen 0".split(' '));
        xvfb.arg(format!("{SCREEN_WIDTH}x{SCREEN_HEIGHT}x24")).arg("-fbdir").arg(folder.path());
        let mut server =
            Process(xvfb.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap());
        let number = BufReader::new(server.0.stdout.take().unwrap()).lines().next();
        let display = format!(":{}", number.expect("Xvfb did not start").unwrap());
        let desktop =
            Desktop { program: None, _server: server, display, window: String::new(), folder };
        desktop.xdotool(&format!("mousemove {SCREEN_WIDTH} {SCREEN_HEIGHT}"));
        Some(desktop)
    }

    /// A desktop with this program open on it.
    pub fn with(name: &str, flags: &str) -> Option<Desktop> {
        let mut desktop = Desktop::new()?;
        desktop.open(&mut desktop.program(name, flags));
        Some(desktop)
    }

    /// A command that runs `tool` on this desktop.
    pub fn command(&self, tool: impl AsRef<Path>) -> Command {
        let mut command = Command::new(tool.as_ref());
        command.env("DISPLAY", &self.display).env_remove("WAYLAND_DISPLAY");
        command.env("WINIT_X11_SCALE_FACTOR", "1").current_dir(self.folder());
        command
    }

    /// A command that runs one of our programs, and records it.
    pub fn program(&self, name: &str, flags: &str) -> Command {
        let mut command = match windows_build() {
            None => self.command(executable(name)),
            Some(build) => {
                let folder = if name == "set-by-step" { build } else { build.join("examples") };
                let mut wine = self.command("wine");
                wine.arg(folder.join(name).with_extension("exe"));
                wine
            }
        };
        command.args(flags.split_whitespace()).args(["--record", "played.txt"]);
        command
    }

    /// Kills any program that is open, starts this one, and waits for its window to show a picture.
    pub fn open(&mut self, program: &mut Command) {
        self.open_in("--name .", program);
    }

    /// The same, for a program that shows in the window that xdotool finds by `search`.
    pub fn open_in(&mut self, search: &str, program: &mut Command) {
        if self.program.take().is_some() {
            assert!(eventually(|| self
                .xdotool(&format!("search --onlyvisible {search}"))
                .is_empty()));
        }
        self.program = Some(Process(program.spawn().unwrap()));
        assert!(eventually(|| {
            self.window = self.xdotool(&format!("search --onlyvisible {search}")).trim().to_owned();
            !self.window.is_empty()
        }));
        let middle_row = || self.row(self.frame().centre().y as usize);
        assert!(eventually(|| middle_row().contains(&Theme::FELT.table.pixel())));
        self.xdotool("windowfocus --sync WINDOW");
    }

    /// Whether the window shows `expected` now.
    pub fn is_showing(&self, expected: &Canvas) -> bool {
        self.shows(expected, expected.bounds())
    }

    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    /// Runs xdotool, with `WINDOW` standing for the program's window.
    pub fn xdotool(&self, commands: &str) -> String {
        let mut xdotool = self.command("xdotool");
        xdotool.args(commands.replace("WINDOW", &self.window).split_whitespace());
        String::from_utf8(xdotool.output().unwrap().stdout).unwrap()
    }

    /// Where the window is on the screen.
    pub fn frame(&self) -> Rect {
        let geometry = self.xdotool("getwindowgeometry --shell WINDOW");
        let [x, y, width, height] = ["X=", "Y=", "WIDTH=", "HEIGHT="].map(|name| {
            geometry.lines().find_map(|line| line.strip_prefix(name)?.parse().ok()).unwrap()
        });
        Rect::new(x, y, width, height)
    }

    /// The screen's column and row for the corner of `picture`, in the middle of the window.
    pub fn corner_of(&self, picture: &Canvas) -> (usize, usize) {
        let frame = self.frame();
        let start =
            |edge: f32, room: f32, taken: usize| (edge + (room - taken as f32) / 2.0) as usize;
        (
            start(frame.x, frame.width, picture.width()),
            start(frame.y, frame.height, picture.height()),
        )
    }

    /// Waits until the middle of the window shows exactly `expected`.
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

    fn shows(&self, expected: &Canvas, part: Rect) -> bool {
        let (left, top) = self.corner_of(expected);
        (part.y as usize..part.bottom() as usize).all(|y| {
            let columns = part.x as usize..part.right() as usize;
            let shown = self.row(top + y);
            let shown = shown.get(left..).unwrap_or_default();
            shown.get(columns.clone()) == expected.pixels()[y * expected.width()..].get(columns)
        })
    }

    /// One row of the screen's pixels. Its file is a header, and then four bytes for each.
    pub fn row(&self, y: usize) -> Vec<u32> {
        let file = fs::File::open(self.folder().join("Xvfb_screen0")).unwrap();
        let header = file.metadata().unwrap().len() - (4 * SCREEN_WIDTH * SCREEN_HEIGHT) as u64;
        let mut bytes = [0; 4 * SCREEN_WIDTH];
        let length = file.read_at(&mut bytes, header + (y * 4 * SCREEN_WIDTH) as u64).unwrap();
        let pixels = bytes[..length].as_chunks().0;
        pixels.iter().map(|&pixel| u32::from_ne_bytes(pixel) & 0xFF_FFFF).collect()
    }

    /// All that the program has recorded so far.
    pub fn recording(&self) -> String {
        fs::read_to_string(self.folder().join("played.txt")).unwrap()
    }

    /// What follows `verb` on each line of the recording that starts with it.
    pub fn recorded(&self, verb: &str) -> Vec<String> {
        let after = |line: &str| Some(line.strip_prefix(verb)?.strip_prefix(' ')?.to_owned());
        self.recording().lines().filter_map(after).collect()
    }

    /// Clicks on fifty points of `picture`, with no time between down and up. Each has to count.
    #[cfg(feature = "winit")]
    #[track_caller]
    pub fn expect_instant_clicks(&self, picture: &Canvas) {
        let (left, top) = self.corner_of(picture);
        let points: Vec<(usize, usize)> = (1..=50).map(|n| (11 * n, 10 * n)).collect();
        let click = |&(x, y): &(usize, usize)| {
            format!("mousemove {} {} mousedown 1 mouseup 1 sleep 0.01 ", left + x, top + y)
        };
        self.xdotool(&points.iter().map(click).collect::<String>());
        eventually(|| self.recorded("click").len() >= 50);
        let expected: Vec<String> = points.iter().map(|(x, y)| format!("{x} {y}")).collect();
        assert_eq!(self.recorded("click"), expected);
    }

    /// Presses Esc, which has to end the program with success.
    #[track_caller]
    pub fn close(&mut self) {
        self.xdotool("key Escape");
        let program = &mut self.program.as_mut().unwrap().0;
        assert!(eventually(|| program.try_wait().unwrap().is_some()), "Esc did not close it");
        assert!(program.wait().unwrap().success());
    }
}

impl Drop for Desktop {
    fn drop(&mut self) {
        // Wine stays with the first display that it meets. This ends only that of `WINEPREFIX`.
        if windows_build().is_some() {
            for flag in ["--kill", "--wait"] {
                let _ = Command::new("wineserver").arg(flag).status();
            }
        }
    }
}

/// The folder of the programs for Windows, if those are the ones to test.
pub fn windows_build() -> Option<PathBuf> {
    env::var_os("WINEPREFIX").and(env::var_os("WINDOWS_BUILD")).map(PathBuf::from)
}

/// Whether something comes true, given far longer than it needs even on a busy machine.
pub fn eventually(happened: impl FnMut() -> bool) -> bool {
    within(Duration::from_secs(30), happened)
}

pub fn within(time: Duration, mut happened: impl FnMut() -> bool) -> bool {
    let start = Instant::now();
    while !happened() {
        if start.elapsed() > time {
            return false;
        }
        thread::sleep(Duration::from_millis(4));
    }
    true
}
