//! A file is written whole or not at all, and nothing is left beside it.

use std::fs;

use set_by_step::stage::io;

use test_support::Run;

#[test]
fn a_picture_replaces_a_picture_but_nothing_else() {
    let folder = tempfile::tempdir().unwrap();
    let (cards, picture) = (folder.path().join("cards.txt"), folder.path().join("old.png"));
    for path in [&cards, &picture] {
        fs::write(path, "1RLD").unwrap();
    }
    Run::new("iter1").args(["--png"]).args([&cards]).error(1);
    Run::new("iter1").args(["--png"]).args([&picture]).stdout();
    assert_eq!(fs::read(&cards).unwrap(), b"1RLD");
    assert!(fs::read(&picture).unwrap().starts_with(b"\x89PNG"));
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
}

#[cfg(unix)]
#[test]
fn a_write_that_fails_halfway_leaves_the_old_file() {
    let folder = tempfile::tempdir().unwrap();
    let picture = folder.path().join("old.png");
    fs::write(&picture, "precious").unwrap();
    // A limit on the size of files stands in for a full disk.
    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", "trap '' XFSZ; ulimit -f 1; exec \"$0\" --png \"$1\""]);
    let output = shell.arg(test_support::executable("iter5")).arg(&picture).output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert_eq!(fs::read(&picture).unwrap(), b"precious");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

/// The test runs itself in a second process, which presses Ctrl-C while it has a draft.
#[cfg(unix)]
#[test]
fn ctrl_c_waits_for_a_draft_to_be_put_in_its_place() {
    use std::os::unix::process::ExitStatusExt;
    use std::path::Path;
    use std::process::Command;
    use std::{env, process, thread, time::Duration};

    if env::var_os("IS_INTERRUPTED").is_some() {
        io::uninterrupted(|| {
            fs::write("draft", "").unwrap();
            let ctrl_c = format!("kill -INT {}", process::id());
            Command::new("sh").args(["-c", &ctrl_c]).status().unwrap();
            thread::sleep(Duration::from_millis(100));
            io::write_file(Path::new("whole.txt"), "txt", b"whole").unwrap();
            fs::remove_file("draft").unwrap();
        });
        return thread::sleep(Duration::from_secs(30));
    }
    let folder = tempfile::tempdir().unwrap();
    let mut second = Command::new(env::current_exe().unwrap());
    second.arg("ctrl_c_waits").env("IS_INTERRUPTED", "yes").current_dir(&folder);
    assert_eq!(second.output().unwrap().status.signal(), Some(2));
    assert_eq!(fs::read(folder.path().join("whole.txt")).unwrap(), b"whole");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

#[cfg(windows)]
#[test]
fn a_file_that_a_virus_scanner_holds_for_a_moment_is_still_replaced() {
    use std::os::windows::fs::OpenOptionsExt;
    use std::{thread, time::Duration};

    let folder = tempfile::tempdir().unwrap();
    let (old, new) = (folder.path().join("old.txt"), folder.path().join("new.txt"));
    fs::write(&old, "old").and_then(|()| fs::write(&new, "new")).unwrap();
    let scanner = fs::OpenOptions::new().read(true).share_mode(0).open(&new).unwrap();
    assert!(fs::rename(&new, &old).is_err());
    thread::spawn(move || {
        thread::sleep(Duration::from_millis(200));
        drop(scanner);
    });
    io::rename(&new, &old).unwrap();
    assert_eq!(fs::read(&old).unwrap(), b"new");
}
