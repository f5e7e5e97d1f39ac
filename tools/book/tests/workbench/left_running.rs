//! A server that is left running: among idle connections, short of files or memory, and stopped.
#![cfg(target_os = "linux")]

use std::fs::{self, File, Permissions};
use std::net::TcpStream;
use std::os::unix::fs::PermissionsExt;
use std::process::Command;
use std::time::Duration;
use std::{iter, thread};

use rustix::fs::{FlockOperation, flock};
use rustix::process::{Pid, Resource, Rlimit, Signal, getrlimit, kill_process, prlimit};
use serde_json::json;

use crate::server::{Home, Server};

const ROOM: &str = "--room room --roster roster.txt --only game1,step4a";

/// Starts `command` from a shell, where `start` stands before it.
fn start_with(home: &Home, start: &str, command: &Command) -> (Server, Pid) {
    let mut shell = home.command("sh".as_ref());
    shell.args(["-c", &format!("echo $$ > pid; {start} \"$@\""), "sh"]);
    shell.arg(command.get_program()).args(command.get_args());
    let server = Server::try_to_start(shell).unwrap_or_else(|(_, said)| panic!("{said}"));
    (server, Pid::from_raw(home.read("pid").trim().parse().unwrap()).unwrap())
}

#[test]
fn idle_connections_keep_no_student_out() {
    let Some(home) = Home::with_a_class(&["Ann Lee"]) else { return };
    let start = "ulimit -Sn 100; ulimit -Hn 200; exec";
    let (server, pid) = start_with(&home, start, &home.cargo_book(ROOM));

    let address = server.origin["http://".len()..].parse().unwrap();
    let connect = || TcpStream::connect_timeout(&address, Duration::from_secs(20)).unwrap();
    let _idle: Vec<_> = iter::repeat_with(connect).take(400).collect();
    let [ann] = server.students();
    assert_eq!(ann.check("step4a_digits")["status"], "unfinished");

    let limits = fs::read_to_string(format!("/proc/{}/limits", pid.as_raw_nonzero())).unwrap();
    let words: Vec<_> = limits.split_whitespace().collect();
    assert!(words.windows(3).any(|it| it == ["files", "200", "200"]), "{limits}");
}

#[test]
fn with_too_few_files_each_answer_is_true_or_is_the_servers_error() {
    let Some(home) = Home::with_a_class(&["Ann Lee"]) else { return };
    let (server, pid) = start_with(&home, "exec", &home.cargo_book(ROOM));
    let [ann] = server.students();
    let check = || ann.post("check", json!({ "task": "step4a_digits" }));
    check().ok();
    let ask = || [ann.get("state"), ann.get("room"), ann.get("history"), check()];
    let truth = ask().map(|answer| answer.ok());

    let (usual, mut errors) = (getrlimit(Resource::Nofile), 0);
    for most in 3..32 {
        prlimit(Some(pid), Resource::Nofile, Rlimit { current: Some(most), ..usual }).unwrap();
        for (answer, truth) in ask().iter().zip(&truth) {
            if answer.status >= 500 {
                errors += 1;
                assert!(!answer.text().contains("damaged"), "{most}: {}", answer.text());
            } else {
                assert_eq!(&answer.ok(), truth, "with {most} files");
            }
        }
    }
    assert!(errors > 0, "it was never short of files");
    prlimit(Some(pid), Resource::Nofile, usual).unwrap();
    assert_eq!(ask().map(|answer| answer.ok()), truth);
}

#[test]
fn a_sandbox_that_cannot_start_is_not_blamed_on_the_code() {
    let Some(home) = Home::with_a_class(&["Ann Lee"]) else { return };
    // It fails whenever its arguments have the word that is in the file `failing`.
    let (failing, path) = (home.path("failing"), std::env::var("PATH").unwrap());
    let script = format!(
        r#"#!/bin/sh
        read -r word < {failing:?}
        case "$*" in *"$word"*) echo "bwrap: Creating new namespace failed" >&2; exit 1; esac
        exec "$(PATH={path:?} command -v bwrap)" "$@""#
    );
    home.write("bin/bwrap", &script);
    fs::set_permissions(home.path("bin/bwrap"), Permissions::from_mode(0o755)).unwrap();
    home.write("failing", "no such word");
    let (server, _) = start_with(&home, "PATH=$PWD/bin:$PATH exec", &home.cargo_book(ROOM));
    let [ann] = server.students();

    home.write("failing", "/.out/");
    ann.post("check", json!({ "task": "game1" })).is_refused(500, "nothing was judged");
    home.write("failing", "--unshare-all");
    ann.submit("build", "fn main() {}").is_refused(500, "no fault of the code");
    ann.post("format", json!({ "text": "fn main() {}" })).is_refused(500, "no fault of the code");
}

#[test]
fn a_small_machine_allows_each_run_less_and_still_judges() {
    let Some(home) = Home::with_a_class(&[]) else { return };
    home.write("limits/memory.max", "1000000000\n");
    let start = "exec bwrap --die-with-parent --dev-bind / / --ro-bind limits /sys/fs/cgroup";
    let (server, _) = start_with(&home, start, &home.cargo_book("--project mine"));
    let learner = server.learner();
    let greedy = "fn main() {
        let _held = std::hint::black_box(vec![1_u8; 900_000_000]);
        std::thread::sleep(std::time::Duration::from_secs(1));
    }";
    learner.write("src/main.rs", greedy);
    let verdict = learner.check("game1").to_string();
    assert!(verdict.contains("more than 750 MB"), "{verdict}");
    assert_eq!(learner.check("step4a_digits")["status"], "unfinished");
}

#[test]
fn temporary_folders_are_locked_against_cleaning_and_go_at_either_signal() {
    for signal in [Signal::TERM, Signal::INT] {
        let Some(home) = Home::with_a_class(&["Ann Lee"]) else { return };
        let (server, pid) = start_with(&home, "exec", &home.cargo_book(ROOM));
        let [ann] = server.students();
        ann.write("src/main.rs", "fn main() { loop {} }");
        let folders = || fs::read_dir(home.path("tmp")).unwrap().map(|it| it.unwrap().path());
        assert_eq!(folders().count(), 1);
        for folder in folders() {
            // This is how systemd asks.
            let lock =
                flock(File::open(&folder).unwrap(), FlockOperation::NonBlockingLockExclusive);
            assert!(lock.is_err(), "{folder:?} is not locked");
        }

        let check = json!({ "task": "game1" }).to_string();
        let checking = thread::spawn(move || ann.try_to("POST", "api/check", check.as_bytes()));
        while folders().count() == 1 && !checking.is_finished() {
            thread::sleep(Duration::from_millis(10));
        }
        kill_process(pid, signal).unwrap();
        let status = format!("/proc/{}/status", pid.as_raw_nonzero());
        while !fs::read_to_string(&status).unwrap().contains("(zombie)") {
            thread::sleep(Duration::from_millis(10));
        }
        assert_eq!(folders().count(), 0, "after {signal:?}");
    }
}

#[test]
fn no_other_account_can_look_into_a_room_new_or_old() {
    let Some(home) = Home::with_a_class(&["Ann Lee"]) else { return };
    for _ in ["new", "old"] {
        drop(home.open_room());
        assert_eq!(home.path("room").metadata().unwrap().permissions().mode() & 0o777, 0o700);
        fs::set_permissions(home.path("room"), Permissions::from_mode(0o755)).unwrap();
    }
}
