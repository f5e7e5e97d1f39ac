//! The command line of `class grade`.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use lexopt::Arg::{Long, Short, Value};
use lexopt::{Parser, ValueExt};
use set_by_step::stage::Error;

use super::download::Layout;
use super::scheme::Credit;

pub const HELP: &str = "\
Mark a class's work.

Usage: set-by-step class grade DOWNLOAD --csv FILE [OPTIONS]

DOWNLOAD is an archive or a folder: as it comes from Moodle, Canvas or Classroom 50, a room of
the workbench, or with a folder or an archive for each student.

Who is who:
  --roster FILE           The class: a name on each line, or a sheet. Without it, the gradebook
  --layout NAME           moodle, moodle-groups, canvas, classroom or folders, if you are asked
  --one                   DOWNLOAD is the work of one student

What to mark:
  --only LIST             IDs or their beginnings, as in step4,game4. Without it, every exercise
  --points LIST           What each is worth, if not 1, as in step4c=2,game4=5
  --partial               Give a share of the points for the checks or parts that pass
  --exercises DIR         The folder of your own exercises
  --adjust FILE           Your last word: a sheet of student, task, points and comment
  --time-limit SECONDS    How long an answer may run: 1 to 600, and usually 10

What to write, at least one of:
  --csv FILE              The marks, with a row for each student
  --feedback DIR          A page for each student, and index.html for you
  --return FILE           The students' pages as one zip, to upload to Moodle or Canvas
    --clippy              Add clippy's remarks to the pages
  --gradebook FILE        Fill in a copy of Moodle's grading worksheet or Canvas's export
    --column NAME         Which column, if there is a choice
    --comments NAME       Moodle's column of feedback, in another language than English
    --filled FILE         Where the copy goes, if not beside it as NAME-filled.csv
  --gradescope FILE       Gradescope's results.json. It implies --one
  --classroom50 FILE      Classroom 50's result.json. It implies --one
  --json                  Print everything as JSON

A page that you have edited, and a grade that is in the gradebook, are kept. With --replace
they are not. Marking runs the students' code, and first says what protection is in force.
";

const USUAL_TIME_LIMIT: Duration = Duration::from_secs(10);

/// What the teacher asks for. The help explains each.
#[derive(Default)]
pub struct Options {
    pub download: PathBuf,
    pub roster: Option<PathBuf>,
    pub layout: Option<Layout>,
    pub only: Option<String>,
    pub points: Option<String>,
    pub credit: Credit,
    pub exercises: Option<PathBuf>,
    pub adjust: Option<PathBuf>,
    pub is_one_student: bool,
    pub time_limit: Duration,
    pub csv: Option<PathBuf>,
    pub feedback: Option<PathBuf>,
    /// `--return`.
    pub upload: Option<PathBuf>,
    pub clippy: bool,
    pub gradebook: Option<PathBuf>,
    pub column: Option<String>,
    pub comments: Option<String>,
    /// It is set whenever `gradebook` is.
    pub filled: Option<PathBuf>,
    pub gradescope: Option<PathBuf>,
    pub classroom50: Option<PathBuf>,
    pub json: bool,
    pub replace: bool,
}

impl Options {
    /// Gives `None` if the help is wanted.
    pub fn read(mut parser: Parser) -> Result<Option<Options>, Error> {
        let mut options = Options { time_limit: USUAL_TIME_LIMIT, ..Options::default() };
        while let Some(argument) = parser.next()? {
            match argument {
                Long("help") | Short('h') => return Ok(None),
                Value(path) if options.download.as_os_str().is_empty() => {
                    options.download = path.into();
                }
                Long("roster") => options.roster = Some(path(&mut parser)?),
                Long("layout") => options.layout = Some(parser.value()?.parse()?),
                Long("adjust") => options.adjust = Some(path(&mut parser)?),
                Long("only") => add_to_list(&mut options.only, parser.value()?.string()?),
                Long("points") => add_to_list(&mut options.points, parser.value()?.string()?),
                Long("partial") => options.credit = Credit::Partial,
                Long("exercises") => options.exercises = Some(path(&mut parser)?),
                Long("one") => options.is_one_student = true,
                Long("time-limit") => options.time_limit = seconds(parser.value()?)?,
                Long("csv") => options.csv = Some(path(&mut parser)?),
                Long("feedback") => options.feedback = Some(path(&mut parser)?),
                Long("gradebook") => options.gradebook = Some(path(&mut parser)?),
                Long("column") => options.column = Some(parser.value()?.string()?),
                Long("filled") => options.filled = Some(path(&mut parser)?),
                Long("gradescope") => options.gradescope = Some(path(&mut parser)?),
                Long("comments") => options.comments = Some(parser.value()?.string()?),
                Long("return") => options.upload = Some(path(&mut parser)?),
                Long("clippy") => options.clippy = true,
                Long("classroom50") => options.classroom50 = Some(path(&mut parser)?),
                Long("replace") => options.replace = true,
                Long("json") => options.json = true,
                other => return Err(other.unexpected().into()),
            }
        }
        options.completed().map(Some)
    }

    /// Checks that nothing is lacking, and fills in what one flag implies for another.
    fn completed(mut self) -> Result<Options, Error> {
        let needs = |what: &str| Err(Error::usage(format!("class grade needs {what}.")));
        let outputs = [
            &self.csv,
            &self.feedback,
            &self.upload,
            &self.gradebook,
            &self.gradescope,
            &self.classroom50,
        ];
        let is_for_a_gradebook =
            self.column.is_some() || self.comments.is_some() || self.filled.is_some();
        if self.download.as_os_str().is_empty() {
            return needs("the folder or the zip file that holds the work");
        } else if !self.json && outputs.iter().all(|output| output.is_none()) {
            return needs("a file for the marks, as in --csv marks.csv");
        } else if self.gradebook.is_none() && is_for_a_gradebook {
            return needs("--gradebook FILE, to go with --column, --comments or --filled");
        } else if self.clippy && self.feedback.is_none() && self.upload.is_none() {
            return needs("--feedback DIR or --return FILE, to go with --clippy");
        }
        self.is_one_student |= self.gradescope.is_some() || self.classroom50.is_some();
        if self.is_one_student && self.layout.is_some() {
            return needs("a whole class, to go with --layout");
        }
        if let Some(gradebook) = &self.gradebook {
            let stem = gradebook.file_stem().unwrap_or_default().display();
            self.filled.get_or_insert(gradebook.with_file_name(format!("{stem}-filled.csv")));
        }
        Ok(self)
    }
}

/// A list may be given in several pieces.
fn add_to_list(list: &mut Option<String>, more: String) {
    *list = Some(list.take().map_or(more.clone(), |start| format!("{start},{more}")));
}

/// The value of a flag that names a file or a folder.
pub fn path(parser: &mut Parser) -> Result<PathBuf, Error> {
    match parser.value()? {
        path if path.is_empty() || path.as_encoded_bytes().starts_with(b"--") => {
            Err(Error::usage(format!("expected the name of a file or a folder, not {path:?}.")))
        }
        path => Ok(path.into()),
    }
}

fn seconds(value: OsString) -> Result<Duration, Error> {
    let seconds = value.parse().ok().filter(|seconds| (1..=600).contains(seconds));
    seconds.map(Duration::from_secs).ok_or_else(|| {
        Error::usage(format!("--time-limit cannot be {value:?}: expected seconds, from 1 to 600."))
    })
}
