//! `class check --watch`, with its keys sent down a pipe.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use test_support::{Project, has_tool};

/// Long enough to build the library on a busy machine.
const PATIENCE: Duration = Duration::from_secs(600);

/// A program that is ended when the test is, and the lines that it prints.
struct Running {
    child: Child,
    lines: Receiver<String>,
}

impl Running {
    fn start(command: &mut Command) -> Running {
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let (printed, (sender, lines)) =
            (BufReader::new(child.stdout.take().unwrap()), mpsc::channel());
        thread::spawn(move || {
            printed.lines().map_while(Result::ok).try_for_each(|line| sender.send(line))
        });
        Running { child, lines }
    }

    /// Reads on to the first line that has `text` in it.
    #[track_caller]
    fn expect(&self, text: &str) -> String {
        let mut seen = String::new();
        while let Ok(line) = self.lines.recv_timeout(PATIENCE) {
            if line.contains(text) {
                return line;
            }
            seen += &format!("{line}\n");
            assert!(!line.contains("It cannot run yet"), "{seen}");
        }
        panic!("there was no {text:?} in:\n{seen}");
    }

    fn press(&mut self, key: &str) {
        self.child.stdin.as_mut().unwrap().write_all(key.as_bytes()).unwrap();
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}

#[test]
fn a_script_gets_a_line_of_json_after_each_save() {
    let project = Project::new();
    let watch = Running::start(&mut project.class("check step4c --watch --json").command());
    assert!(watch.expect("step4c_twins").contains(r#""status":"wrong answer""#));
    project.edit("step4c_twins", "[27, 6, 3, 1]", "[27, 9, 3, 1]");
    assert!(watch.expect("step4c_twins").contains(r#""status":"pass""#));
}

#[test]
fn it_follows_the_learners_saves_and_keys() {
    let project = Project::made_with(&["--only", "step4c,game1,game5"]);
    let mut watch = Running::start(&mut project.class("check --watch").command());
    watch.expect("game1: Twelve blank cards");
    watch.press("h");
    watch.expect("Hint 1 of");

    project.edit("step4c_twins", "[27, 6, 3, 1]", "[27, 9, 3, 1]");
    watch.expect("1 of 3 done");
    watch.expect("It passes. Press n for game1");
    watch.press("l");
    assert!(watch.expect("step4c_twins    ").starts_with("pass"));
    assert!(watch.expect("game5").starts_with("not checked"));
    watch.press("n");
    watch.expect("game1: Twelve blank cards");
    watch.press("q");
    assert!(watch.child.wait().unwrap().success());
}

#[test]
fn ctrl_c_does_not_wait_for_a_loop() {
    let project = Project::made_with(&["--only", "step4c"]);
    let mut watch = Running::start(&mut project.class("check --watch --time-limit 600").command());
    watch.expect("step4c_twins");
    let started = project.path("started");
    let endless = format!("std::fs::write({started:?}, []).ok(); loop {{}}\nlet mut code");
    project.edit("step4c_twins", "let mut code", &endless);
    crate::wait_for(&started);
    watch.press("\u{3}");
    assert!(watch.child.wait().unwrap().success());
    assert!(watch.lines.iter().all(|line| !line.contains("It was stopped")));
}

/// A program that says which version it is, with its seed and the keys that it has had.
const ECHO: &str = r#"
use set_by_step::raster::{Canvas, Size};
use set_by_step::stage::{self, Error, Event, Key, Program, Setup};

struct Echo(String);

impl Program for Echo {
    const TITLE: &'static str = "Echo";
    const SIZE: Size = Size::new(200.0, 200.0);
    fn start(setup: &Setup) -> Result<Echo, Error> {
        Ok(Echo(format!("seed {} keys ", setup.seed)))
    }
    fn update(&mut self, event: Event) {
        if let Event::Key(Key::Char(key)) = event {
            self.0.push(key);
        }
    }
    fn draw(&self, _: &mut Canvas) {
        println!("first version, {}.", self.0);
    }
    fn describe(&self) -> String {
        self.0.clone()
    }
}

fn main() {
    stage::play::<Echo>();
}
"#;

#[test]
#[ignore = "builds a project, and opens its window"]
fn after_a_save_the_window_comes_back_with_its_seed_and_its_play() {
    if !has_tool("Xvfb") || !has_tool("xdotool") {
        return;
    }
    let screen = Running::start(Command::new("Xvfb").args(["-displayfd", "1", "-noreset"]));
    let display = format!(":{}", screen.expect(""));
    let project = Project::made_with(&["--only", "game6"]);
    project.write("src/main.rs", ECHO);
    let mut watch =
        Running::start(project.class("check --watch").command().env("DISPLAY", &display));
    watch.press("r");
    watch.expect("first version");

    let typing = "search --sync --onlyvisible --name Echo windowfocus --sync key a b";
    assert!(
        Command::new("xdotool")
            .args(typing.split(' '))
            .env("DISPLAY", &display)
            .status()
            .unwrap()
            .success()
    );
    let before = watch.expect("keys ab.");
    project.edit_file("src/main.rs", "first version", "second version");
    assert_eq!(watch.expect("second version"), before.replace("first", "second"));
    watch.press("q");
    assert!(watch.child.wait().unwrap().success());
}
