use std::fs;
use std::process::{Command, Stdio};

use crate::support::{Run, assert_text, executable};

#[test]
fn help_lists_the_flags_and_the_keys() {
    assert_text("hosts-help", Run::new("iter8").args(["--help"]).stdout());
}

#[test]
fn wrong_usage_is_named_and_exits_with_2() {
    for (arguments, named) in [
        (&["--sead", "1"][..], "--sead"),
        (&["--seed"], "--seed"),
        (&["--seed", "-1"], "\"-1\""),
        (&["--scale", "0"], "0.1 to 8"),
        (&["--scale", "NaN"], "\"NaN\""),
        (&["--describe=yes"], "--describe"),
        (&["stray"], "stray"),
        (&["--script", "-", "--cards", "-"], "standard input"),
    ] {
        let error = Run::new("iter9").args(arguments).error(2);
        assert!(error.contains(named), "{error}");
    }
}

#[test]
fn bad_input_is_named_and_exits_with_1() {
    let too_large = " ".repeat((1 << 20) + 1);
    for (arguments, input, named) in [
        (["--script", "gone.txt"], "", "cannot read gone.txt"),
        (["--script", "-"], "key a\nhop", "standard input: line 2: \"hop\""),
        (["--script", "-"], too_large.as_str(), "1 MB"),
        (["--cards", "-"], "1RLD\n1RLX", "line 2"),
        (["--cards", "-"], "1RLD 1rld", "1RLD"),
        (["--png", "gone/picture.png"], "", "cannot write gone/picture.png"),
        (["--png", "src"], "", "cannot write src"),
    ] {
        let error = Run::new("iter9").args(arguments).input(input).error(1);
        assert!(error.contains(named), "{error}");
    }
}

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
    let mut shell = Command::new("sh");
    shell.args(["-c", "trap '' XFSZ; ulimit -f 1; exec \"$0\" --png \"$1\""]);
    let output = shell.arg(executable("iter5")).arg(&picture).output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert_eq!(fs::read(&picture).unwrap(), b"precious");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

#[test]
fn scale_multiplies_the_picture_but_not_a_scripts_positions() {
    let run = Run::new("iter6").args(["--scale", "1.5"]).script("click 590 540");
    assert_eq!((run.picture().width(), run.picture().height()), (930, 918));
    assert_eq!(run.describe().words("selected"), [run.describe().words("table")[11]]);
}

#[test]
fn a_drawn_seed_is_shown_and_deals_the_same_again() {
    let first = Run::new("iter9").describe();
    assert_eq!(Run::new("iter9").args(["--seed", first.get("seed")]).describe(), first);
}

#[test]
fn a_closed_pipe_is_no_error() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let mut command = Command::new(executable("iter4"));
    let output = command.arg("--describe").stdout(writer).stderr(Stdio::piped()).output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}

#[cfg(all(target_os = "linux", not(feature = "wayland")))]
#[test]
fn with_no_display_the_message_offers_png() {
    let error = Run::new("iter1").error(1);
    assert!(error.contains("no display") && error.contains("--png"), "{error}");
}
