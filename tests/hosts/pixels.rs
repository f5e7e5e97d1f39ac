//! The package that part two ends with needs nothing of ours, and is a whole game.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use set_by_step::set::{Card, is_set};
use test_support::{project_path, scratch_folder};

use crate::desktop::{Desktop, eventually};

const MANIFEST: &str = r#"
[package]
name = "pixels"
edition = "2024"

[dependencies]
minifb = "0.29"
rand = "0.10"

[profile.dev]
opt-level = 1
"#;

const IVORY: u32 = 0xFFFDF7;
const INKS: [u32; 3] = [0xC42B0A, 0x0FA67A, 0x2436C4];

/// Writes step 7 into `folder` as a learner has it, builds it there, and gives the program.
fn build(folder: &Path) -> PathBuf {
    fs::write(folder.join("Cargo.toml"), MANIFEST).unwrap();
    // So that no new release of a crate changes the test.
    fs::copy(project_path("Cargo.lock"), folder.join("Cargo.lock")).unwrap();
    fs::create_dir(folder.join("src")).unwrap();
    let files = fs::read_dir(project_path("examples/pixel7")).unwrap().map(Result::unwrap);
    for file in files.filter(|file| file.path().is_file()) {
        let text = fs::read_to_string(file.path()).unwrap();
        let unjoined: Vec<&str> = text.split("\n\n").filter(|it| !it.contains("#[path")).collect();
        fs::write(folder.join("src").join(file.file_name()), unjoined.join("\n\n")).unwrap();
    }
    let target = scratch_folder().join("pixels-alone");
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    let output =
        cargo.arg("build").arg("--target-dir").arg(&target).current_dir(folder).output().unwrap();
    let said = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success() && !said.contains("warning:"), "{said}");
    target.join("debug/pixels")
}

/// The card whose pixels these are, row after row.
fn recognise(rows: &[&[u32]]) -> Card {
    let has_some = |ink: &u32| rows.iter().any(|row| row.contains(ink));
    let colour = INKS.iter().position(has_some).expect("a card has some ink");
    let ink = INKS[colour];
    let rows: Vec<&[u32]> = rows.iter().copied().filter(|row| row.contains(&ink)).collect();
    let columns: Vec<usize> = (0..180).filter(|&x| rows.iter().any(|row| row[x] == ink)).collect();
    let shapes: Vec<&[usize]> = columns.chunk_by(|left, right| right - left < 4).collect();

    let (left, middle) = (shapes[0][0], shapes[0][shapes[0].len() / 2]);
    // An X has a notch at the top, and only a rectangle reaches its corners.
    let shape = match (rows[1][middle] == ink, rows[1][left + 1] == ink) {
        (false, _) => 1,
        (true, true) => 0,
        (true, false) => 2,
    };
    let waist = &rows[rows.len() * 3 / 8..rows.len() * 5 / 8];
    let fill = match waist.iter().filter(|row| row[middle] == IVORY).count() {
        0 => 2,
        bare => usize::from(bare < waist.len()),
    };
    Card::from_index(27 * (shapes.len() - 1) + 9 * colour + 3 * fill + shape)
}

/// Each card that the screen shows, with a point of the window that lies on it.
fn table(desktop: &Desktop) -> Vec<(Card, (usize, usize))> {
    let (left, top) = (desktop.frame().x as usize, desktop.frame().y as usize);
    let screen: Vec<Vec<u32>> = (0..560).map(|y| desktop.row(top + y)).collect();
    let mut cards = Vec::new();
    for x in [24, 220, 416] {
        let rows: Vec<&[u32]> = screen.iter().map(|row| &row[left + x..][..180]).collect();
        let ivory: Vec<usize> = (0..rows.len()).filter(|&y| rows[y][172] == IVORY).collect();
        for run in ivory.chunk_by(|upper, lower| upper + 1 == *lower) {
            cards.push((recognise(&rows[run[0]..][..run.len()]), (x + 90, run[run.len() / 2])));
        }
    }
    cards
}

/// Clicks, so slowly that minifb sees the pointer arrive before the button goes down. The space bar
/// goes with each half, and the change that it makes to the notes tells us when that has been seen.
fn click(desktop: &Desktop, (x, y): (usize, usize)) {
    let heading = desktop.frame().y as usize + 143;
    let notes = desktop.frame().x as usize + 620;
    let look = || desktop.row(heading)[notes..].to_vec();
    let advice = look();
    desktop.xdotool(&format!("mouseup 1 mousemove --window WINDOW {x} {y} keydown space"));
    assert!(eventually(|| look() != advice));
    desktop.xdotool("mousedown 1 keyup space");
    assert!(eventually(|| look() == advice));
}

fn a_set(cards: &[(Card, (usize, usize))]) -> Option<[(usize, usize); 3]> {
    let pairs = (0..cards.len()).flat_map(|a| (0..a).map(move |b| (a, b)));
    let mut triples = pairs.flat_map(|(a, b)| (0..b).map(move |c| [a, b, c]));
    Some(triples.find(|three| is_set(three.map(|i| cards[i].0)))?.map(|i| cards[i].1))
}

#[test]
#[ignore = "builds minifb and rand anew, and plays a whole game"]
fn step_7_builds_alone_and_is_played_to_its_end_in_its_own_window() {
    let Some(mut desktop) = Desktop::new() else { return };
    let mut program = desktop.command(build(desktop.folder()));
    let printed = desktop.folder().join("printed.txt");
    desktop.open(program.stdout(fs::File::create(&printed).unwrap()));

    let (mut cards, mut found) = (table(&desktop), 0);
    while let Some(set) = a_set(&cards) {
        set.into_iter().for_each(|card| click(&desktop, card));
        let before = std::mem::replace(&mut cards, table(&desktop));
        assert_ne!(before, cards, "the game refuses {set:?}, after {found} sets");
        found += 1;
    }
    assert_eq!(3 * found + cards.len(), 81);

    desktop.xdotool("keydown Escape");
    desktop.close();
    let printed = fs::read_to_string(printed).unwrap();
    assert!(
        printed.contains(&format!("found: {found}\n")) && printed.contains("game over"),
        "{printed}"
    );
}
