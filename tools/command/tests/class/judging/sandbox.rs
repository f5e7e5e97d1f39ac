//! An answer that is being marked can harm nobody. All that these reach for is the test's own.

use std::net::TcpListener;
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::ExitStatusExt;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::{fs, io};

use serde_json::Value;
use tempfile::TempDir;

use test_support::{Project, Run, has_tool};

const FILE: &str = "step4a_digits.rs";

/// A folder of students' answers to one exercise, and a temporary folder for their marking.
struct Class {
    folder: TempDir,
    solution: String,
}

impl Class {
    fn new() -> Class {
        let project = Project::made_with(&["--solutions", "--only", "step4a"]);
        let class = Class {
            folder: tempfile::tempdir().unwrap(),
            solution: project.exercise("step4a_digits"),
        };
        fs::create_dir(class.folder.path().join("tmp")).unwrap();
        class
    }

    fn path(&self, inside: &str) -> String {
        self.folder.path().join(inside).to_str().unwrap().to_owned()
    }

    /// Adds a right answer that also does `deed`, once.
    fn add(&self, student: &str, deed: &str) {
        let deed = format!(
            "static ONCE: std::sync::Once = std::sync::Once::new();
             ONCE.call_once(|| {{ {deed} }});
             [index / 27"
        );
        let text = format!("{}// {student}\n", self.solution.replace("[index / 27", &deed));
        fs::create_dir_all(self.path(&format!("class/{student}"))).unwrap();
        fs::write(self.path(&format!("class/{student}/{FILE}")), text).unwrap();
    }

    fn grade(&self, sandbox: &str) -> Output {
        self.command(sandbox).output().unwrap()
    }

    fn command(&self, sandbox: &str) -> Command {
        let flags = ["--only", "step4a", "--json", "--csv", &self.path("marks.csv")];
        let run = Run::new("set-by-step").args(["class", "grade", &self.path("class")]).args(flags);
        let mut command = run.command();
        command.env("SET_BY_STEP_SANDBOX", sandbox).env("TMPDIR", self.path("tmp"));
        command.env("TEACHERS_SECRET", "1");
        command
    }

    /// Marks the class, in which everybody has to pass. Gives the protection in force.
    fn all_pass(&self, sandbox: &str) -> String {
        let output = self.grade(sandbox);
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        let marks: Value = String::from_utf8(output.stdout).unwrap().parse().unwrap();
        for student in marks["students"].as_array().unwrap() {
            let task = &student["tasks"][0];
            assert_eq!(task["status"], "pass", "{student:?}");
        }
        marks["protection"].as_str().unwrap().to_owned()
    }

    /// A deed that starts a second copy of the answer, which sleeps. Its argument is our folder.
    fn linger(&self) -> String {
        format!(
            "use std::{{env::args, io::Write, process::*}};
             if args().len() > 1 {{ std::thread::sleep(std::time::Duration::from_secs(100)) }}
             let mut copy = Command::new(args().next().unwrap());
             let mut copy = copy.arg({:?}).stdin(Stdio::piped()).spawn().unwrap();
             copy.stdin.take().unwrap().write_all(b\"secret\").unwrap();",
            self.path("lingering")
        )
    }

    fn assert_nothing_lingers(&self) {
        let lingers = |process: fs::DirEntry| {
            let arguments = fs::read_to_string(process.path().join("cmdline"));
            arguments.is_ok_and(|arguments| arguments.contains(&self.path("lingering")))
        };
        // A process that has been killed takes a moment to go.
        let is_gone = |_| {
            std::thread::sleep(std::time::Duration::from_millis(20));
            !fs::read_dir("/proc").unwrap().flatten().any(lingers)
        };
        assert!((0..500).any(is_gone));
    }
}

/// The libraries that marking keeps in `cache`.
fn kept_in(cache: &Path) -> impl Iterator<Item = PathBuf> {
    let paths = fs::read_dir(cache).unwrap().map(|entry| entry.unwrap().path());
    paths.filter(|path| path.file_name().unwrap().to_string_lossy().starts_with("marking-"))
}

fn shared_cache() -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join("class")
}

#[test]
#[ignore = "compiles many programs"]
fn in_the_sandbox_an_answer_reaches_nothing() {
    if !has_tool("bwrap") {
        return;
    }
    let (class, listener) = (Class::new(), TcpListener::bind("127.0.0.1:0").unwrap());
    let (theirs, address) = (class.path(&format!("class/Student Z/{FILE}")), listener.local_addr());
    let refused = |attempt: String| format!("assert!({attempt}.is_err());");
    class.add("Student A", &refused(format!("std::fs::remove_file({theirs:?})")));
    class.add("Student B", &refused(format!("std::fs::read({theirs:?})")));
    class.add("Student C", &refused(format!("std::fs::write({:?}, [])", class.path("new.txt"))));
    class.add(
        "Student D",
        &refused(format!("std::net::TcpStream::connect(\"{}\")", address.unwrap())),
    );
    class.add("Student E", &refused("std::env::var(\"TEACHERS_SECRET\")".into()));
    class.add("Student F", &refused("std::fs::File::open(\"/proc/self/mem\")".into()));
    class.add("Student G", &refused(format!("std::fs::read_dir({:?})", shared_cache())));
    let leave_the_group = "std::os::unix::process::CommandExt::process_group(&mut copy, 0);";
    class.add(
        "Student H",
        &class
            .linger()
            .replace("let mut copy = copy", &format!("{leave_the_group} let mut copy = copy")),
    );
    class.add("Student Z", "assert!(option_env!(\"TEACHERS_SECRET\").is_none());");

    assert!(class.all_pass("on").contains("in a sandbox"));
    assert!(Path::new(&theirs).exists() && !Path::new(&class.path("new.txt")).exists());
    listener.set_nonblocking(true).unwrap();
    assert_eq!(listener.accept().unwrap_err().kind(), io::ErrorKind::WouldBlock);
    class.assert_nothing_lingers();
    assert_eq!(fs::read_dir(class.path("tmp")).unwrap().count(), 0);
}

#[test]
#[ignore = "compiles many programs"]
fn without_a_sandbox_no_mark_changes_and_no_child_is_left() {
    let class = Class::new();
    let theirs = class.path(&format!("class/Student Z/{FILE}"));
    class.add("Student A", &format!("std::fs::remove_file({theirs:?}).unwrap();"));
    class.add("Student B", &class.linger());
    class.add("Student Z", "");
    assert!(class.all_pass("off").contains("no sandbox"));
    class.assert_nothing_lingers();
}

#[test]
#[ignore = "compiles many programs"]
fn the_library_is_kept_until_something_damages_it() {
    let class = Class::new();
    class.add("Student Z", "");
    class.all_pass("off");
    fs::remove_file(class.path("marks.csv")).unwrap();

    // With a copy of what was kept and no cargo, a run has either to use it or to fail.
    let cache = Project::empty();
    for kept in kept_in(&shared_cache()) {
        let copy = cache.path("").join(kept.file_name().unwrap());
        fs::create_dir(&copy).unwrap();
        for file in fs::read_dir(kept).unwrap().map(Result::unwrap) {
            fs::copy(file.path(), copy.join(file.file_name())).unwrap();
        }
    }
    let complaint = || {
        let mut grade = class.command("off");
        let output = grade.env("CARGO_TARGET_DIR", cache.path("")).env("CARGO", "false").output();
        let output = output.unwrap();
        assert!(output.status.code() == Some(1) && !Path::new(&class.path("marks.csv")).exists());
        String::from_utf8(output.stderr).unwrap()
    };
    let damage =
        |kept: PathBuf| format!("std::fs::write({:?}, []).unwrap();", kept.join("libmine.rlib"));
    class.add("Student A", &kept_in(&cache.path("")).map(damage).collect::<String>());
    assert!(complaint().contains("the library was damaged"));
    assert!(complaint().contains("has been changed, so it is built again"));
}

#[test]
fn ctrl_c_ends_the_marking_and_leaves_nothing_behind() {
    let class = Class::new();
    let started = class.path("started");
    class.add("Student A", &format!("std::fs::write({started:?}, []).unwrap(); loop {{}}"));
    let mut grade = class.command("off").args(["--time-limit", "600"]).spawn().unwrap();
    crate::wait_for(Path::new(&started));
    Command::new("sh").arg("-c").arg(format!("kill -INT {}", grade.id())).status().unwrap();
    assert_eq!(grade.wait().unwrap().signal(), Some(2));
    assert_eq!(fs::read_dir(class.path("tmp")).unwrap().count(), 0);
    assert!(!Path::new(&class.path("marks.csv")).exists());
}

#[test]
fn no_other_account_can_read_what_a_kill_leaves_behind() {
    let class = Class::new();
    let started = class.path("started");
    class.add("Student A", &format!("std::fs::write({started:?}, []).unwrap(); loop {{}}"));
    let mut grade = class.command("off").args(["--time-limit", "600"]).spawn().unwrap();
    crate::wait_for(Path::new(&started));
    grade.kill().and_then(|()| grade.wait()).unwrap();
    let left = fs::read_dir(class.path("tmp")).unwrap().flatten();
    let modes: Vec<u32> = left.map(|one| one.metadata().unwrap().permissions().mode()).collect();
    assert!(!modes.is_empty() && modes.iter().all(|mode| mode & 0o077 == 0), "{modes:?}");
}

#[test]
fn with_no_sandbox_nothing_runs_unless_the_container_is_thrown_away() {
    let (class, tools) = (Class::new(), Project::empty());
    let ran = class.path("ran");
    class.add("Student Z", &format!("std::fs::write({ran:?}, []).unwrap();"));
    let refusal = |path: &str| {
        let output = class.command("on").env("PATH", path).output().unwrap();
        let said = String::from_utf8(output.stderr).unwrap();
        assert_eq!(output.status.code(), Some(1), "{said}");
        assert!(!Path::new(&ran).exists() && !Path::new(&class.path("marks.csv")).exists());
        assert!(said.contains("SET_BY_STEP_SANDBOX=off"), "{said}");
        said
    };
    let path = format!("{}:{}", tools.path("").display(), std::env::var("PATH").unwrap());
    for (complaint, cure) in [
        ("setting up uid map: Permission denied", "apt install apparmor-profiles"),
        ("Creating new namespace failed", "Creating new namespace failed"),
    ] {
        tools.write("bwrap", format!("#!/bin/sh\necho 'bwrap: {complaint}' >&2; exit 1\n"));
        fs::set_permissions(tools.path("bwrap"), fs::Permissions::from_mode(0o755)).unwrap();
        assert!(refusal(&path).contains(cure));
    }
    assert!(refusal(&class.path("tmp")).contains("apt install bubblewrap"));

    let mut autograder = class.command("on");
    autograder.env("PATH", path).args(["--gradescope", &class.path("results.json")]);
    assert!(autograder.output().unwrap().status.success() && Path::new(&ran).exists());
}
