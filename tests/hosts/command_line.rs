use std::process::{Command, Stdio};

use test_support::{Run, assert_text, executable};

#[test]
fn help_lists_the_flags_and_the_keys() {
    assert_text!("hosts-help", Run::new("iter8").args(["--help"]).stdout());
}

#[test]
fn the_version_is_that_of_the_package() {
    let expected = format!("set-by-step {}\n", env!("CARGO_PKG_VERSION"));
    assert_eq!(Run::new("set-by-step").args(["--version"]).stdout(), expected);
    assert_eq!(Run::new("iter1").args(["-V"]).stdout(), expected);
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
        (&["--record", "-"], "a file of its own"),
        (&["--record", "same.png", "--png", "same.png"], "a file of its own"),
        (&["--script", "-", "--cards", "-"], "standard input"),
    ] {
        let error = Run::new("iter9").args(arguments).error(2);
        assert!(error.contains(named), "{error}");
    }
}

#[test]
fn a_report_does_not_drop_a_flag_in_silence() {
    let error = Run::new("pyramid").args(["--survey", "1", "--png", "unwritten.png"]).error(0);
    assert!(error.contains("--png is for play"), "{error}");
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
        (["--record", "gone/game.txt"], "", "cannot write gone/game.txt"),
    ] {
        let error = Run::new("iter9").args(arguments).input(input).error(1);
        assert!(error.contains(named), "{error}");
    }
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

#[cfg(target_os = "linux")]
#[test]
fn with_no_display_the_message_offers_png() {
    let error = Run::new("iter1").error(1);
    assert!(error.contains("no display") && error.contains("--png"), "{error}");
}
