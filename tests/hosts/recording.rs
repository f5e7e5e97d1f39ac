//! `--record`, as far as it goes without a window.

use std::fs;
use std::path::Path;

use test_support::{Description, Run};

fn recorded(run: Run, file: &Path) -> Run {
    run.args(["--record"]).args([file])
}

#[test]
fn a_recording_keeps_the_drawn_seed_and_replays_to_the_same_state() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("game.txt");
    let script = "pick a\nwait 5\nwait 7\nkey b\nkey esc\nkey c";
    // From step 8 on, a deal with no set gets more cards, and that moves the first.
    let game = || Run::new("iter7");
    let state = recorded(game().script(script), &file).describe();

    let recording = fs::read_to_string(&file).unwrap();
    let lines: Vec<&str> = recording.lines().collect();
    assert!(lines[0].starts_with(&format!("# A recording of seed {} on day ", state.get("seed"))));
    assert_eq!(lines[1..], ["click 114 84", "wait 5", "wait 7", "key b", "offer esc"]);
    assert_eq!(game().script(&recording).describe(), state);
    assert_eq!(game().seed(7).script(&recording).describe().get("seed"), "7");
}

#[test]
fn a_recording_keeps_its_day_its_flags_and_its_files() {
    let folder = tempfile::tempdir().unwrap();
    let (file, cards) = (folder.path().join("game.txt"), folder.path().join("my \"cards\".txt"));
    let cards = if cfg!(windows) { folder.path().join("my cards.txt") } else { cards };
    let utf16 = "\u{FEFF}3BFO 1RLD\r\n".encode_utf16().flat_map(u16::to_le_bytes);
    fs::write(&cards, utf16.collect::<Vec<u8>>()).unwrap();
    let game = || Run::new("set-by-step");
    let daily = game().args(["--mode", "daily", "--marks"]);
    let mut states = Vec::new();
    for run in [daily, game().args(["--players", "2", "--cards"]).args([&cards])] {
        let run = run.script("# A recording of seed 3 on day 20891\nkey 1\nkey a\nkey w\nkey w");
        let state = recorded(run, &file).describe();
        states.push((fs::read_to_string(&file).unwrap(), state));
    }
    fs::remove_file(&cards).unwrap();

    for (recording, state) in &states {
        assert_eq!(&game().script(recording).describe(), state);
    }
    assert_eq!(states[1].1.words("table")[..2], ["3BFO", "1RLD"]);
    assert!(states[0].0.contains("\n# With --mode [\"daily\"]\n"), "{}", states[0].0);
    let replay = game().script(&format!("{}key 4", states[0].0));
    assert_eq!(replay.describe().get("date"), "14 March 2027");
    assert_eq!(
        game().args(["--players", "3"]).script(&states[1].0).describe().words("scores").len(),
        3
    );
}

/// Release 0.1.0 made both files, with `--mode puzzle --theme light --marks`. Its rules ignored one
/// of the clicks, and had Undo elsewhere.
#[test]
fn a_recording_of_the_last_release_plays_the_same_game_with_or_without_its_flags() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("game.txt");
    let old = || Run::new("set-by-step").script(include_str!("data/recording-0.1.0.txt"));
    let then = Description(include_str!("data/state-0.1.0.txt").replace('\r', ""));
    assert_eq!(old().args(["--mode", "puzzle", "--theme", "light", "--marks"]).describe(), then);
    assert_eq!(recorded(old(), &file).describe(), then);
    assert_eq!(Run::new("set-by-step").args(["--script"]).args([&file]).describe(), then);
}

#[test]
fn a_flag_that_a_recording_needs_and_cannot_give_is_named() {
    let folder = tempfile::tempdir().unwrap();
    let (file, cards) = (folder.path().join("game.txt"), folder.path().join("cards.txt"));
    fs::write(&cards, format!("3BFO{}", "\n".repeat(50_000))).unwrap();
    let with_cards = Run::new("iter9").args(["--cards"]).args([&cards]);
    recorded(with_cards.clone(), &file).describe();

    let replay = |run: Run| run.args(["--describe", "--script"]).args([&file]);
    let warning = |run: Run| replay(run).error(0);
    assert!(replay(Run::new("iter9")).error(2).contains("needs the flag \"--cards\""));
    assert!(warning(Run::new("iter6")).contains("This program has none"));
    assert_eq!(warning(with_cards), "");
}

#[test]
fn nothing_but_a_recording_is_replaced() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("notes.txt");
    for precious in ["pick a", "# A record of my own, and a long one"] {
        fs::write(&file, precious).unwrap();
        let error = recorded(Run::new("iter9"), &file).args(["--describe"]).error(1);
        assert!(error.contains("is not a recording"), "{error}");
        assert_eq!(fs::read_to_string(&file).unwrap(), precious);
    }
}

#[test]
fn a_script_that_fails_halfway_leaves_the_old_recording() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("game.txt");
    let old = "# A recording of seed 1 on day 1\nkey a\npick nothing\nkey b\n";
    fs::write(&file, old).unwrap();
    recorded(Run::new("iter9").args(["--script"]).args([&file]), &file).error(1);
    assert_eq!(fs::read_to_string(&file).unwrap(), old);
}

#[test]
fn a_recording_that_would_outgrow_a_script_stops_and_still_plays() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("game.txt");
    // Each line grows, because a pick is written as its click.
    let script = "pick a\n".repeat(90_000);
    let run = recorded(Run::new("iter6").script(&script), &file).args(["--describe"]);
    assert!(run.error(0).contains("stopped early"));
    Run::new("iter6").args(["--script"]).args([&file]).describe();
}
