//! The command line of `print`.

use std::path::{Path, PathBuf};
use std::str::FromStr;

use clap::{Arg, ArgMatches, Command};
use set_by_step::stage::{Error, Flag, Seed, Setup, io};

use super::page::{Paper, Style};
use super::quiz::{self, Student};
use crate::command_line::{flag, list, list_flag, path_flag, switch, value};
use set_by_step_class::questions::Question;
use set_by_step_game::options::{FAMILY, MARKS, choose, look};

const SUBJECTS: &str = "\
WHAT is one of:
  cards     The 81 cards to cut out, in cards.pdf
  puzzles   Puzzle sheets and their answers, in puzzles-SEED.pdf
  quiz      A test for each student, and the keys, in quiz-SEED.pdf";

pub fn command() -> Command {
    Command::new("print")
        .about("Write a PDF of cards to cut out, of puzzles or of tests")
        .override_usage("set-by-step print <WHAT> [OPTIONS]")
        .after_help(SUBJECTS)
        .args([
            Arg::new("WHAT").hide(true),
            Arg::new("more").num_args(1..).hide(true),
            path_flag("pdf", "FILE", "Write this file, and not the usual one"),
            switch("force", "Replace the file if it exists"),
            flag("paper", "NAME", "a4 (the default) or letter"),
            switch("copier", "Black ink only: a mark and a word stand for each colour"),
            switch("marks", "Keep the colours, and also show each by a mark"),
            flag("family", "NAME", "The shapes: classic (the default) or blocks"),
            flag("seed", "N", "The first puzzle's number, or the tests'; without it, one is drawn"),
            flag("count", "N", "How many puzzles or unnamed tests, from 1 (the default) to 500"),
            list_flag("only", "What a test asks about: chapters or sittings, as in 4,6.1,pixel2"),
            path_flag(
                "roster",
                "FILE",
                "Whom the tests are for: a list of names, a sheet or a room",
            ),
            path_flag("csv", "FILE", "Also write the sheet to type the tests' marks into"),
        ])
}

const PAPER: Flag = Flag::value("paper", "NAME", "");
const SEED: Flag = Flag::value("seed", "N", "");
const COUNT: Flag = Flag::value("count", "N", "");

pub enum Subject {
    Cards,
    Puzzles { first: Seed, count: usize },
    Quiz { questions: Vec<Question>, students: Vec<Student>, seed: Seed },
}

pub struct Options {
    pub subject: Subject,
    pub paper: Paper,
    pub style: Style,
    pub path: PathBuf,
    /// Where a quiz's sheet of marks goes.
    pub csv: Option<PathBuf>,
    pub force: bool,
}

impl Options {
    pub fn read(arguments: &ArgMatches) -> Result<Options, Error> {
        let only = list(arguments, "only");
        if arguments.contains_id("more") {
            return Err(Error::usage(match only {
                Some(_) => "--only takes a list with no spaces, as in 4,5,6.1.",
                None => "print takes one word. To name the file, use --pdf.",
            }));
        }
        // The game reads these from a setup, so they mean here what they mean there.
        let mut setup = Setup::new(io::fresh_seed());
        for (name, flag) in [("paper", PAPER), ("family", FAMILY), ("seed", SEED), ("count", COUNT)]
        {
            if let Some(text) = arguments.get_one::<String>(name) {
                setup = setup.with(flag, text);
            }
        }
        if arguments.get_flag("marks") {
            setup = setup.with(MARKS, "");
        }

        let word: Option<String> = value(arguments, "WHAT");
        let roster: Option<PathBuf> = value(arguments, "roster");
        let subject = Subject::read(word.as_deref(), &setup, only.as_deref(), roster.as_deref())?;
        if let Subject::Quiz { .. } = subject {
            // The questions speak of rectangles, Xs and Os.
            setup = setup.with(FAMILY, "blocks");
        }
        let path = value(arguments, "pdf").unwrap_or_else(|| subject.usual_file());
        // With this rule, not even --force can put a PDF over some other kind of file.
        if !ends_in(&path, "pdf") {
            return Err(Error::usage("--pdf needs a name that ends in .pdf, like cards.pdf."));
        }
        let csv: Option<PathBuf> = value(arguments, "csv");
        if csv.is_some() && !matches!(subject, Subject::Quiz { .. }) {
            return Err(Error::usage("--csv is for \"print quiz\"."));
        } else if csv.as_ref().is_some_and(|path| !ends_in(path, "csv")) {
            return Err(Error::usage("--csv needs a name that ends in .csv, like test1.csv."));
        }
        let style = if arguments.get_flag("copier") {
            Style::copier(look(&setup)?)
        } else {
            Style::colour(look(&setup)?)
        };
        let paper = setup.value(PAPER)?.unwrap_or(Paper::A4);
        Ok(Options { subject, paper, style, path, csv, force: arguments.get_flag("force") })
    }
}

impl Subject {
    fn read(
        word: Option<&str>,
        setup: &Setup,
        only: Option<&str>,
        roster: Option<&Path>,
    ) -> Result<Subject, Error> {
        let seed = setup.value(SEED)?.unwrap_or(setup.seed);
        let count = setup.value(COUNT)?.map_or(1, |Count(count)| count);
        match word {
            Some("cards" | "puzzles") if only.is_some() || roster.is_some() => {
                Err(Error::usage("--only and --roster are for \"print quiz\"."))
            }
            Some("cards") if setup.has(SEED) || setup.has(COUNT) => Err(Error::usage(
                "the cards are always the same 81. Use --seed and --count with \"print puzzles\".",
            )),
            Some("cards") => Ok(Subject::Cards),
            Some("puzzles") => Ok(Subject::Puzzles { first: seed, count }),
            Some("quiz") if roster.is_some() && setup.has(COUNT) => {
                Err(Error::usage("the roster says how many tests there are. Leave out --count."))
            }
            Some("quiz") if setup.has(FAMILY) => {
                Err(Error::usage("a test has the shapes of the nine steps. Leave out --family."))
            }
            Some("quiz") => {
                let unsaid =
                    || Error::usage("say which chapters to ask about, as in --only 1,2,3.");
                let questions = quiz::choose(only.ok_or_else(unsaid)?)?;
                let students = match roster {
                    Some(roster) => Student::all_on(roster)?,
                    None => (1..=count).map(Student::numbered).collect(),
                };
                Ok(Subject::Quiz { questions, students, seed })
            }
            _ => Err(Error::usage(
                "say what to print: \"print cards\", \"print puzzles\" or \"print quiz\".",
            )),
        }
    }

    fn usual_file(&self) -> PathBuf {
        match self {
            Subject::Cards => "cards.pdf".into(),
            Subject::Puzzles { first, .. } => format!("puzzles-{first}.pdf").into(),
            Subject::Quiz { seed, .. } => format!("quiz-{seed}.pdf").into(),
        }
    }
}

fn ends_in(path: &Path, ending: &str) -> bool {
    path.extension().is_some_and(|end| end.eq_ignore_ascii_case(ending))
}

struct Count(usize);

impl FromStr for Count {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Count, Self::Err> {
        let count = text.parse().ok().filter(|count| (1..=500).contains(count));
        count.map(Count).ok_or("expected a whole number from 1 to 500")
    }
}

impl FromStr for Paper {
    type Err = String;

    fn from_str(text: &str) -> Result<Paper, String> {
        choose(text, &[("a4", Paper::A4), ("letter", Paper::Letter)])
    }
}
