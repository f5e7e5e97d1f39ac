//! Starts the real `cargo book`, in a folder of its own, on a site of a few words.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};

use serde_json::json;
use tempfile::TempDir;

use crate::client::{Client, KEY_HEADER};

/// A teacher's or a learner's folder. It goes when the test ends.
pub struct Home(TempDir);

/// It is killed, with no warning, when this is dropped.
pub struct Server {
    process: Child,
    pub origin: String,
    /// The path of the address that it printed.
    pub first_page: String,
}

/// What to type for a deadline so many `seconds` from now.
pub fn from_now(seconds: i64) -> String {
    (jiff::Timestamp::now() + jiff::SignedDuration::from_secs(seconds))
        .strftime("%FT%T")
        .to_string()
}

impl Home {
    pub fn new() -> Home {
        let home = Home(tempfile::tempdir().unwrap());
        home.write("site/index.html", "the book");
        home.write("site/step1.html", "");
        home.write("site/.nojekyll", "");
        home.write("site/404.html", "no such page");
        home.write("site/workbench/open.js", "the workbench");
        home
    }

    /// With a `roster.txt` of these names. `None` if this machine can have no room.
    pub fn with_a_class(names: &[&str]) -> Option<Home> {
        let has_a_sandbox = Command::new("bwrap").arg("--version").output().is_ok();
        if !has_a_sandbox {
            let is_ci = std::env::var_os("CI").is_some() && cfg!(target_os = "linux");
            assert!(!is_ci, "bwrap is missing, and CI skips nothing");
            // Written directly, because the test harness hides what a passing test prints.
            let _ = writeln!(std::io::stderr(), "SKIPPED: this test needs bwrap, which is missing");
        }
        let home = Home::new();
        home.write("roster.txt", &names.join("\n"));
        has_a_sandbox.then_some(home)
    }

    pub fn path(&self, inside: &str) -> PathBuf {
        self.0.path().join(inside)
    }

    pub fn read(&self, inside: &str) -> String {
        fs::read_to_string(self.path(inside)).unwrap_or_else(|cause| panic!("{inside}: {cause}"))
    }

    pub fn write(&self, inside: &str, text: &str) {
        fs::create_dir_all(self.path(inside).parent().unwrap()).unwrap();
        fs::write(self.path(inside), text).unwrap();
    }

    /// A command that runs here. All the tests share one build of each library.
    pub fn command(&self, program: &Path) -> Command {
        let mut command = Command::new(program);
        let libraries = Path::new(env!("CARGO_TARGET_TMPDIR")).join("libraries");
        fs::create_dir_all(self.path("tmp")).unwrap();
        command.env("CARGO_TARGET_DIR", libraries).env("TMPDIR", self.path("tmp"));
        command.env("TZ", "UTC").current_dir(self.0.path());
        command
    }

    pub fn cargo_book(&self, flags: &str) -> Command {
        let mut command = self.command(Path::new(env!("CARGO_BIN_EXE_set-by-step-book")));
        command.args(["--site", "site", "--port", "0", "--no-open"]).args(flags.split_whitespace());
        command
    }

    pub fn serve(&self, flags: &str) -> Server {
        Server::try_to_start(self.cargo_book(flags)).unwrap_or_else(|(_, said)| panic!("{said}"))
    }

    /// What `cargo book` says in refusing these `flags`.
    pub fn refusal(&self, flags: &str) -> String {
        Server::try_to_start(self.cargo_book(flags)).err().expect("it has opened").1
    }

    /// Opens the room `room`, for the class in `roster.txt`.
    pub fn open_room(&self) -> Server {
        self.serve("--room room --roster roster.txt --only game1,step4a")
    }
}

impl Server {
    /// If it does not start, this gives its exit status and what it said.
    pub fn try_to_start(mut command: Command) -> Result<Server, (i32, String)> {
        let log = tempfile::NamedTempFile::new().unwrap();
        let mut process =
            command.stdout(Stdio::piped()).stderr(log.reopen().unwrap()).spawn().unwrap();
        let mut address = String::new();
        BufReader::new(process.stdout.as_mut().unwrap()).read_line(&mut address).unwrap();
        let Some((path_at, _)) = address.match_indices('/').nth(2) else {
            return Err((
                process.wait().unwrap().code().unwrap(),
                fs::read_to_string(log).unwrap(),
            ));
        };
        let (origin, first_page) = address.trim_end().split_at(path_at);
        Ok(Server { process, origin: origin.to_owned(), first_page: first_page.to_owned() })
    }

    pub fn learner(&self) -> Client {
        self.stranger().with(KEY_HEADER, &self.first_page.replace("/join/", ""))
    }

    /// Somebody who has no link.
    pub fn stranger(&self) -> Client {
        Client::at(&format!("{}/", self.origin))
    }

    pub fn teacher(&self) -> Client {
        Client::joining(&self.origin, &self.first_page)
    }

    /// The path on each student's slip, in the roster's order.
    pub fn slips(&self) -> Vec<String> {
        let links = self.teacher().get("links").ok();
        let links = links["links"].as_array().unwrap().iter();
        links.map(|link| link["path"].as_str().unwrap().to_owned()).collect()
    }

    /// Begins or changes the week with this `number`. `due` may be empty.
    pub fn set_week(&self, number: usize, tasks: &[&str], due: &str) {
        let teacher = self.teacher();
        let revision = &teacher.get("weeks").ok()["revision"];
        let week = json!({ "number": number, "tasks": tasks, "due": due, "revision": revision });
        teacher.post("weeks", week).ok();
    }

    pub fn students<const N: usize>(&self) -> [Client; N] {
        let slips = self.slips();
        std::array::from_fn(|place| Client::joining(&self.origin, &slips[place]))
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill().and_then(|()| self.process.wait());
    }
}
