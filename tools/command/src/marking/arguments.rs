//! The command line of `class grade`.

use std::path::PathBuf;
use std::time::Duration;

use clap::{ArgMatches, Command};
use set_by_step::stage::Error;

use super::download::Layout;
use super::scheme::Credit;
use crate::command_line::{
    flag, list, list_flag, operand, path, path_flag, required, switch, time_limit_flag, value,
};

const NOTES: &str = "\
DOWNLOAD is an archive or a folder: as it comes from Moodle, Canvas or Classroom 50, a room of
the workbench, or with a folder or an archive for each student.

A page that you have edited, a mark that you have typed, and a grade that is in the gradebook, are
kept unless you say --replace. Marking runs the students' code, and first says what protection is
in force.";

/// The arguments of `class grade`.
pub fn command() -> Command {
    let file = |name: &'static str, help: &'static str| path_flag(name, "FILE", help);
    Command::new("grade")
        .about("Mark a class's work")
        .after_help(NOTES)
        .arg(
            operand("DOWNLOAD", "The folder or the zip file that holds the work")
                .value_parser(path()),
        )
        .next_help_heading("Who is who")
        .args([
            file("roster", "The class: a name on each line, or a sheet. Without it, the gradebook"),
            flag("layout", "NAME", "moodle, moodle-groups, canvas, classroom or folders, if asked")
                .value_parser(str::parse::<Layout>),
            switch("one", "DOWNLOAD is the work of one student"),
        ])
        .next_help_heading("What to mark")
        .args([
            flag("week", "N", "Which week of a room, if not the present one")
                .value_parser(clap::value_parser!(usize)),
            list_flag("only", "IDs or their beginnings, as in step4,game4, if not every exercise"),
            list_flag("points", "What each is worth, if not 1, as in step4c=2,game4=5"),
            switch("partial", "Give a share of the points for the checks or parts that pass"),
            path_flag("exercises", "DIR", "The folder of your own exercises"),
            file("adjust", "Your last word: a sheet of student, task, points and comment"),
            time_limit_flag("How long an answer may run: 1 to 600, and usually 10"),
        ])
        .next_help_heading("What to write, at least one of")
        .args([
            file("csv", "The marks, with a row for each student"),
            path_flag("feedback", "DIR", "A page for each student, and index.html for you"),
            file("return", "The students' pages as one zip, to upload to Moodle or Canvas"),
            file("gradebook", "Fill in a copy of Moodle's grading worksheet or Canvas's export"),
            file("gradescope", "Gradescope's results.json. It implies --one"),
            file("classroom50", "Classroom 50's result.json. It implies --one"),
            switch("json", "Print everything as JSON"),
        ])
        .next_help_heading("How to write it")
        .args([
            switch("clippy", "Add clippy's remarks to the pages"),
            flag("column", "NAME", "Which column of the gradebook, if there is a choice"),
            flag(
                "comments",
                "NAME",
                "Moodle's column of feedback, in another language than English",
            ),
            file("filled", "Where the gradebook's copy goes, if not beside it as NAME-filled.csv"),
            switch(
                "replace",
                "Replace edited pages, typed marks, grades, and another week's files",
            ),
        ])
}

/// How long an answer may run, unless the teacher says otherwise.
pub const USUAL_TIME_LIMIT: Duration = Duration::from_secs(10);

/// What the teacher asks for. The help explains each.
pub struct Options {
    pub download: PathBuf,
    pub roster: Option<PathBuf>,
    pub layout: Option<Layout>,
    pub week: Option<usize>,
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
    pub fn read(arguments: &ArgMatches) -> Result<Options, Error> {
        let path = |name: &str| value::<PathBuf>(arguments, name);
        let has = |name: &str| arguments.get_flag(name);
        let options = Options {
            download: required(arguments, "DOWNLOAD"),
            roster: path("roster"),
            layout: value(arguments, "layout"),
            week: value(arguments, "week"),
            only: list(arguments, "only"),
            points: list(arguments, "points"),
            credit: if has("partial") { Credit::Partial } else { Credit::default() },
            exercises: path("exercises"),
            adjust: path("adjust"),
            is_one_student: has("one"),
            time_limit: value(arguments, "time-limit").unwrap_or(USUAL_TIME_LIMIT),
            csv: path("csv"),
            feedback: path("feedback"),
            upload: path("return"),
            clippy: has("clippy"),
            gradebook: path("gradebook"),
            column: value(arguments, "column"),
            comments: value(arguments, "comments"),
            filled: path("filled"),
            gradescope: path("gradescope"),
            classroom50: path("classroom50"),
            json: has("json"),
            replace: has("replace"),
        };
        options.completed()
    }

    /// The files and the folder in which a teacher may find a class's marks.
    pub fn outputs(&self) -> impl Iterator<Item = &PathBuf> {
        [&self.csv, &self.filled, &self.feedback, &self.upload].into_iter().flatten()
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
        if !self.json && outputs.iter().all(|output| output.is_none()) {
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
