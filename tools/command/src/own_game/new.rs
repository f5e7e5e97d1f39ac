//! `set-by-step new`: writes a project that holds a small program, its tests and the library.

use std::path::PathBuf;

use clap::{ArgMatches, Command};
use set_by_step::stage::{Error, io};

use crate::command_line::{operand, path, required};
use set_by_step_class::course::{embedded, manifest};
use set_by_step_class::files::{self, File, file};

const README: &str = "\
# My game

The game is in `src/main.rs`, and its tests are in `src/tests.rs`.

| command | what it does |
|---|---|
| `cargo run` | Plays the game in a window. |
| `cargo run -- --help` | Lists its flags and keys. |
| `cargo test` | Runs the tests. |
| `cargo doc -p set-by-step --no-deps --open` | Shows all that the library offers. |
| `set-by-step share --html game.html` | Makes one web page that plays the game. |

When you change the picture, its snapshot test fails, and leaves the new picture in
`tests/snapshots`, under a name that ends in `.snap.new.png`. Look at it. If it is right, take the
`.new` out of its name, and out of that of the `.snap.new` file beside it.

`library` is a copy of the Set by Step library: the rasterizer, the stage and Set's cards.
";

pub fn command() -> Command {
    Command::new("new")
        .about("Start a game of your own")
        .arg(
            operand("DIR", "A new or empty folder, as in set-by-step new my-game")
                .value_parser(path()),
        )
        .after_help(
            "The game is a small program on the stage, with a snapshot test.\n\
             For the course's exercises, see set-by-step class --help.",
        )
}

pub fn run(arguments: &ArgMatches) -> Result<(), Error> {
    let folder: PathBuf = required(arguments, "DIR");
    files::create(&folder, &project_files())?;
    let name = folder.display();
    io::print(&format!("Wrote a small game to {name}. In that folder, run:\n\n    cargo run\n"))
}

fn project_files() -> Vec<File> {
    let mut files = manifest::workspace("my-game", "library", "");
    files.extend([
        file("README.md", README),
        file(".gitignore", "/target\n*.snap.new\n*.snap.new.png\n"),
        file("rustfmt.toml", "use_small_heuristics = \"Max\"\n"),
        file("src/main.rs", without_anchors(&embedded::text("examples/starter/main.rs"))),
        file("src/tests.rs", without_anchors(&embedded::text("examples/starter/tests.rs"))),
    ]);
    let snapshots = embedded::FILES.iter().filter(|(path, _)| path.starts_with("tests/snapshots/"));
    files.extend(snapshots.map(|&(path, bytes)| file(path, bytes)));
    files
}

/// The source without the comments that mark the book's listings.
fn without_anchors(source: &str) -> String {
    let lines = source.lines().filter(|line| !line.trim_start().starts_with("// ANCHOR"));
    lines.flat_map(|line| [line, "\n"]).collect()
}
