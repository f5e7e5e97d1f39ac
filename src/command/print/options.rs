//! The command line of `print`.

use std::path::PathBuf;
use std::str::FromStr;

use lexopt::{Arg, Parser, ValueExt};
use set_by_step::stage::{Error, Flag, Seed, Setup, io};

use super::page::{Paper, Style};
use crate::command::game::options::{FAMILY, MARKS, choose, look};

pub const HELP: &str = "\
Writes a PDF to print.

Usage:
  set-by-step print cards     The 81 cards to cut out, in cards.pdf
  set-by-step print puzzles   Puzzle sheets and their answers, in puzzles-SEED.pdf

Flags:
  --pdf FILE              Write this file instead
  --force                 Replace the file if it exists
  --paper NAME            a4 (the default) or letter
  --copier                Black ink only: a mark and a word stand for each colour
  --marks                 Keep the colours, and also show each by a mark
  --family NAME           The shapes: classic (the default) or blocks
  --seed N                The first puzzle's number; without it, one is drawn
  --count N               How many puzzles, from 1 (the default) to 500
  --help                  Print this text
";

const PAPER: Flag = Flag::value("paper", "NAME", "");
const SEED: Flag = Flag::value("seed", "N", "");
const COUNT: Flag = Flag::value("count", "N", "");

pub enum Subject {
    Cards,
    Puzzles { first: Seed, count: usize },
}

pub struct Options {
    pub subject: Subject,
    pub paper: Paper,
    pub style: Style,
    pub path: PathBuf,
    pub force: bool,
}

impl Options {
    /// `None` means that the command line asks for help.
    pub fn read(mut arguments: Parser) -> Result<Option<Options>, Error> {
        let mut setup = Setup::new(io::fresh_seed());
        let (mut word, mut path, mut copier, mut force) = (None, None, false, false);
        while let Some(argument) = arguments.next()? {
            match argument {
                Arg::Long("help") | Arg::Short('h') => return Ok(None),
                Arg::Value(value) if word.is_none() => word = Some(value.string()?),
                Arg::Value(_) => {
                    return Err(Error::usage("print takes one word. To name the file, use --pdf."));
                }
                Arg::Long("pdf") => path = Some(PathBuf::from(arguments.value()?)),
                Arg::Long("force") => force = true,
                Arg::Long("copier") => copier = true,
                Arg::Long("marks") => setup = setup.with(MARKS, ""),
                Arg::Long("paper") => setup = setup.with(PAPER, &arguments.value()?.string()?),
                Arg::Long("family") => setup = setup.with(FAMILY, &arguments.value()?.string()?),
                Arg::Long("seed") => setup = setup.with(SEED, &arguments.value()?.string()?),
                Arg::Long("count") => setup = setup.with(COUNT, &arguments.value()?.string()?),
                _ => return Err(argument.unexpected().into()),
            }
        }

        let subject = Subject::read(word.as_deref(), &setup)?;
        let path = path.unwrap_or_else(|| subject.usual_file());
        // With this rule, not even --force can put a PDF over some other kind of file.
        if !path.extension().is_some_and(|end| end.eq_ignore_ascii_case("pdf")) {
            return Err(Error::usage("--pdf needs a name that ends in .pdf, like cards.pdf."));
        }
        let style =
            if copier { Style::copier(look(&setup)?) } else { Style::colour(look(&setup)?) };
        let paper = setup.value(PAPER)?.unwrap_or(Paper::A4);
        Ok(Some(Options { subject, paper, style, path, force }))
    }
}

impl Subject {
    fn read(word: Option<&str>, setup: &Setup) -> Result<Subject, Error> {
        match word {
            Some("cards") if setup.has(SEED) || setup.has(COUNT) => Err(Error::usage(
                "the cards are always the same 81. Use --seed and --count with \"print puzzles\".",
            )),
            Some("cards") => Ok(Subject::Cards),
            Some("puzzles") => Ok(Subject::Puzzles {
                first: setup.value(SEED)?.unwrap_or(setup.seed),
                count: setup.value(COUNT)?.map_or(1, |Count(count)| count),
            }),
            _ => Err(Error::usage("say what to print: \"print cards\" or \"print puzzles\".")),
        }
    }

    fn usual_file(&self) -> PathBuf {
        match self {
            Subject::Cards => "cards.pdf".into(),
            Subject::Puzzles { first, .. } => format!("puzzles-{first}.pdf").into(),
        }
    }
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
