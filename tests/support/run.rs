//! Runs the real programs, as a user would from a shell.

use std::ffi::OsStr;
use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Output, Stdio};
use std::sync::LazyLock;

use set_by_step::raster::Canvas;
use set_by_step::set::Card;

use super::building::executable;

static HAS_A_SANDBOX: LazyLock<bool> = LazyLock::new(|| {
    let trial =
        Command::new("bwrap").args(["--unshare-all", "--ro-bind", "/", "/", "true"]).output();
    trial.is_ok_and(|output| output.status.success())
});

/// A run of a program, in the project's folder and with no display.
#[derive(Clone)]
pub struct Run {
    program: PathBuf,
    arguments: Vec<std::ffi::OsString>,
    input: Vec<u8>,
}

impl Run {
    /// A run of `set-by-step` or of an example.
    pub fn new(name: &str) -> Run {
        Run { program: executable(name), arguments: Vec::new(), input: Vec::new() }
    }

    /// Adds these arguments.
    pub fn args(mut self, arguments: impl IntoIterator<Item: AsRef<OsStr>>) -> Run {
        self.arguments.extend(arguments.into_iter().map(|a| a.as_ref().to_owned()));
        self
    }

    /// Adds `--seed`.
    pub fn seed(self, seed: u64) -> Run {
        self.args(["--seed", &seed.to_string()])
    }

    /// What the program finds on its standard input.
    pub fn input(self, input: impl Into<Vec<u8>>) -> Run {
        Run { input: input.into(), ..self }
    }

    /// Plays this script first.
    pub fn script(self, script: &str) -> Run {
        self.args(["--script", "-"]).input(script)
    }

    /// The run as a command that has not started, with a pipe for each of its streams.
    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.program);
        command.args(&self.arguments).current_dir(super::project_path(""));
        command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
        // `class` builds the library, and all the tests can share one build.
        command.env("CARGO_TARGET_DIR", super::scratch_folder().join("class"));
        // The students are the tests' own, so they may be marked where no sandbox works.
        if !*HAS_A_SANDBOX {
            command.env("SET_BY_STEP_SANDBOX", "off");
        }
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    /// Runs it to its end, however that is.
    pub fn output(&self) -> Output {
        let mut child = self.command().spawn().unwrap();
        let mut stdin = child.stdin.take().unwrap();
        std::thread::scope(|scope| {
            // The program may well exit without reading it all.
            scope.spawn(move || stdin.write_all(&self.input).ok());
            child.wait_with_output().unwrap()
        })
    }

    /// What a run that has to succeed prints.
    pub fn stdout(&self) -> String {
        let output = self.output();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap()
    }

    /// The error of a run that has to end with this exit status.
    pub fn error(&self, status: i32) -> String {
        let output = self.output();
        let message = String::from_utf8(output.stderr).unwrap();
        assert_eq!(output.status.code(), Some(status), "{message}");
        message
    }

    /// What `--describe` prints.
    pub fn describe(&self) -> Description {
        Description(self.clone().args(["--describe"]).stdout())
    }

    /// What `--png` writes.
    pub fn picture(&self) -> Canvas {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("picture.png");
        self.clone().args([OsStr::new("--png"), path.as_os_str()]).stdout();
        Canvas::from_png(&std::fs::read(path).unwrap()).unwrap()
    }
}

/// A program's state, as `name: value` lines.
#[derive(Clone, Debug, PartialEq)]
pub struct Description(pub String);

impl Description {
    /// The value on the line called `name`.
    pub fn get(&self, name: &str) -> &str {
        let value = self.0.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(':'));
        value.unwrap_or_else(|| panic!("no line called {name} in:\n{}", self.0)).trim()
    }

    /// The words on the line called `name`.
    pub fn words(&self, name: &str) -> Vec<&str> {
        self.get(name).split_whitespace().collect()
    }

    /// The places of a game of Set.
    pub fn table(&self) -> Vec<Option<Card>> {
        let card = |code: &str| (code != "--").then(|| code.parse().unwrap());
        self.words("table").into_iter().map(card).collect()
    }
}

impl std::fmt::Display for Description {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.0.lines().try_for_each(|line| writeln!(f, "{}", line.trim_end()))
    }
}
