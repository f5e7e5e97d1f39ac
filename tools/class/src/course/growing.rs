//! The book's two growing programs, and all that tells them apart.

use std::io;
use std::path::Path;
use std::sync::LazyLock;

use super::embedded;
use super::program::{Checkpoint, Files, Source, rust_files};
use crate::files::{File, file};

/// A program that the book grows, one checkpoint at a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GrowingProgram {
    /// The nine steps, on our library. Its checkpoints have names like `6c`.
    Game,
    /// Part two, from the pixels up. Its checkpoints have names like `pixel2b`.
    Pixels,
}

impl GrowingProgram {
    /// Both, in the book's order.
    pub const ALL: [GrowingProgram; 2] = [GrowingProgram::Game, GrowingProgram::Pixels];

    /// The one that a checkpoint, a step or a sitting of this name would belong to.
    pub fn of(name: &str) -> GrowingProgram {
        let is_pixels = name.starts_with(GrowingProgram::Pixels.prefix());
        if is_pixels { GrowingProgram::Pixels } else { GrowingProgram::Game }
    }

    /// What the names of its checkpoints start with.
    pub fn prefix(self) -> &'static str {
        self.either("", "pixel")
    }

    /// Where it is kept in a checkout.
    pub fn folder(self) -> &'static str {
        self.either("book/program", "book/pixels")
    }

    /// The number of its last step.
    pub fn last_step(self) -> usize {
        self.either(9, 7)
    }

    /// The name of a step's example, such as `iter3`.
    pub fn example(self, step: usize) -> String {
        format!("{}{step}", self.either("iter", "pixel"))
    }

    /// The name of a step's chapter, such as `step3`.
    pub fn chapter(self, step: usize) -> String {
        format!("{}{step}", self.either("step", "pixel"))
    }

    /// Whichever of the two values is this program's.
    pub fn either<T>(self, game: T, pixels: T) -> T {
        match self {
            GrowingProgram::Game => game,
            GrowingProgram::Pixels => pixels,
        }
    }

    /// The package at one of its checkpoints, such as `6c` or `pixel2b`, as the command carries it.
    /// Paths are like `src/main.rs` and `tests/area.rs`. There is no manifest.
    pub fn at(self, checkpoint: &str) -> Option<Vec<File>> {
        static GAME: LazyLock<Source> = LazyLock::new(|| GrowingProgram::Game.carried());
        static PIXELS: LazyLock<Source> = LazyLock::new(|| GrowingProgram::Pixels.carried());

        let name = checkpoint.strip_prefix(self.prefix())?;
        let files = self.for_a_learner(self.either(&GAME, &PIXELS).at(name)?).files;
        Some(files.into_iter().map(|(path, text)| file(path, text)).collect())
    }

    /// The package at the end of `step`. Step 0 is the blank program.
    pub fn at_step(self, step: usize) -> Vec<File> {
        self.at(&format!("{}{step}", self.prefix())).expect("the book has that step")
    }

    /// Every checkpoint in the checkout at `course`, from the blank program on, named as for
    /// [`at`](Self::at).
    pub fn history(self, course: &Path) -> io::Result<Vec<Checkpoint>> {
        let source = self.source(&|folder| rust_files(&course.join(folder)))?;
        Ok(source.history().into_iter().map(|checkpoint| self.for_a_learner(checkpoint)).collect())
    }

    /// What the folder of an example holds for a checkpoint of [`history`](Self::history): one
    /// crate, with its `main.rs` at the top.
    pub fn as_an_example(checkpoint: &Checkpoint) -> Files {
        let has_a_library = checkpoint.files.contains_key("src/lib.rs");
        let moved = |(path, text): (&String, &String)| {
            let is_joined = has_a_library && path == "src/main.rs";
            let text = text.replacen("\n\n", JOINING_LINES, usize::from(is_joined));
            (path.trim_start_matches("src/").to_owned(), text)
        };
        checkpoint.files.iter().map(moved).collect()
    }

    fn carried(self) -> Source {
        let read = |folder: &str| {
            let folder = format!("{folder}/");
            let paths = embedded::paths_in(&folder);
            let code = paths.filter(|path| path.ends_with(".rs") || path.ends_with(".txt"));
            Ok(code.map(|path| (path[folder.len()..].to_owned(), embedded::text(path))).collect())
        };
        self.source(&read).expect("the tests read every mark")
    }

    fn source(self, read: &dyn Fn(&str) -> io::Result<Files>) -> io::Result<Source> {
        let mut files = read(self.folder())?;
        let is_in_the_package = |path: &str| path.starts_with("src/") || path.starts_with("tests/");
        files.retain(|path, _| self.either(true, is_in_the_package(path)));
        let fault = |fault: String| io::Error::other(format!("{}/{fault}", self.folder()));
        let source = Source::new(&files).map_err(fault)?;
        if self == GrowingProgram::Game {
            return Ok(source);
        }
        let finished = GrowingProgram::Game.source(read)?.at("9").expect("there are nine steps");
        Ok(source.with_copies_from(&finished.files))
    }

    /// `book/program` is only a `src`, where `book/pixels` is a whole package.
    fn for_a_learner(self, Checkpoint { name, files }: Checkpoint) -> Checkpoint {
        let path = |path: String| format!("{}{path}", self.either("src/", ""));
        let files = files.into_iter().map(|(name, text)| (path(name), text)).collect();
        Checkpoint { name: format!("{}{name}", self.prefix()), files }
    }
}

/// All that an example of part two has and a learner's package has not. It follows the first
/// paragraph of `main.rs`.
const JOINING_LINES: &str = "

// In your own package, `lib.rs` is a crate called `pixels`. An example has to be a single crate,
// so these lines join that file to this one. You need none of them.
#[allow(missing_docs)]
#[path = \"lib.rs\"]
pub mod pixels;
use pixels::*;

";

/// A `main.rs` for a web page, in place of the one that opens a window. It is built with our
/// library and the crate `pixels`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PixelsPage {
    /// Shows `picture()`, as steps 1 to 5 have it.
    Picture,
    /// Plays `App`, as steps 6 and 7 have it.
    Game,
}

impl PixelsPage {
    /// Its code.
    pub fn source(self) -> String {
        let name = match self {
            PixelsPage::Picture => "picture",
            PixelsPage::Game => "game",
        };
        embedded::text(&format!("{}/page/{name}.rs", GrowingProgram::Pixels.folder()))
    }
}

#[test]
fn a_checkpoint_belongs_to_one_program() {
    let paths = |program: GrowingProgram, name: &str| -> Option<Vec<std::path::PathBuf>> {
        Some(program.at(name)?.into_iter().map(|(path, _)| path).collect())
    };
    let [game, pixels] = GrowingProgram::ALL;
    assert_eq!(["6c", "pixel2b"].map(GrowingProgram::of), [game, pixels]);
    assert_eq!(paths(game, "0").unwrap(), [Path::new("src/main.rs")]);
    assert_eq!(paths(pixels, "pixel0").unwrap(), [Path::new("src/main.rs")]);
    for path in ["src/font.txt", "src/solver.rs", "tests/area.rs"] {
        assert!(paths(pixels, "pixel6a").unwrap().contains(&path.into()), "{path}");
    }
    for (program, name) in [(game, "pixel2b"), (pixels, "2b"), (pixels, "pixel8")] {
        assert_eq!(paths(program, name), None);
    }
}
