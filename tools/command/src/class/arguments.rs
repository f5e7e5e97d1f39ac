//! The command line of `set-by-step class`.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use lexopt::Arg::{Long, Short, Value};
use lexopt::{Parser, ValueExt};
use set_by_step::stage::Error;

use crate::checking::Style;
use crate::course::steps;
use crate::handout::Choice;
use crate::judging::TimeLimit;
use crate::project::CHECKPOINTS;
use crate::tasks::Version;

pub const HELP: &str = "\
Hand out, check and mark the exercises, and the milestones of your own game.

For a student:
  class new DIR           Write a cargo project with your game and the exercises
    --only LIST           Only these, as in step4,game4
    --solutions           With every exercise solved
  class check [ID]        Check the exercises, and say what to do next
  class check game        Check your game against its next milestone, game1 to game9
    --watch               Check again on each save, with keys to hint, list and run
    --features LIST       Cargo's features, for what --watch runs
    --json                Print a list of {id, file, status, detail, checks}
    --time-limit SECONDS  How long one task may run: 1 to 600. Usually 10, and 3 a call
  class hint ID           Give the next hint
  class reset ID          Restore an exercise, keeping a backup
  class catch-up N        Take the book's program at step N, 6.1 or 6c, keeping a backup
  class update            Bring the project to this release, and add tasks
    --only LIST           Add only these
    --from DIR            Add those of a project that your teacher handed out

An ID may be cut short: step1a is enough, and `class check step1` checks a whole step.
All but new work on the project that you are in, or on the one named by --dir DIR.

For a teacher:
  class grade DOWNLOAD    Mark a class's work. It has a --help of its own
  class term MARKS...     Join the weeks' marks into a sheet and a page. So has this
  class draft ID          Start an exercise of your own, or copy one of ours to change
  class prove [LIST]      Check that yours fail as handed out, and pass when solved
    --exercises DIR       The folder that yours are in. new and update take it too
";

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    New,
    Check,
    Hint,
    Reset,
    CatchUp,
    Update,
    Draft,
    Prove,
}

const ACTIONS: [(&str, Action); 8] = [
    ("new", Action::New),
    ("check", Action::Check),
    ("hint", Action::Hint),
    ("reset", Action::Reset),
    ("catch-up", Action::CatchUp),
    ("update", Action::Update),
    ("draft", Action::Draft),
    ("prove", Action::Prove),
];

/// Each sitting that is a part of a step, and the checkpoint that it ends at.
const SITTINGS: [(&str, &str); 9] = [
    ("1.1", "1a"),
    ("1.2", "1"),
    ("6.1", "6c"),
    ("6.2", "6f"),
    ("6.3", "6"),
    ("7.1", "7c"),
    ("7.2", "7"),
    ("8.1", "8d"),
    ("8.2", "8"),
];

/// What the command line asks for. A flag that does not suit the action has been refused.
pub struct Request {
    pub action: Action,
    name: &'static str,
    /// The word after the action.
    subject: Option<OsString>,
    pub dir: Option<PathBuf>,
    pub choice: Choice,
    pub version: Version,
    pub watch: bool,
    pub features: Option<String>,
    pub style: Style,
    pub time_limit: TimeLimit,
}

impl Request {
    /// `None` means that it asks for help.
    pub fn read(mut parser: Parser) -> Result<Option<Request>, Error> {
        use Action::{CatchUp, Check, Draft, Hint, New, Prove, Reset, Update};

        let word = match parser.next()? {
            Some(Long("help") | Short('h')) => return Ok(None),
            Some(Value(word)) => word,
            Some(flag) => return Err(flag.unexpected().into()),
            None => OsString::new(),
        };
        let mut request = Request::to(&word)?;
        while let Some(argument) = parser.next()? {
            let takes_a_subject = request.action != Update && request.subject.is_none();
            match (request.action, argument) {
                (_, Long("help") | Short('h')) => return Ok(None),
                (_, Value(word)) if takes_a_subject && !word.is_empty() => {
                    request.subject = Some(word)
                }
                (Check | Hint | Reset | CatchUp | Update, Long("dir")) => {
                    request.dir = Some(parser.value()?.into());
                }
                (New | Update, Long("only")) => request.choice.add(&parser.value()?.string()?),
                (New | Update | Draft | Prove, Long("exercises")) => {
                    request.choice.own_exercises = Some(parser.value()?.into());
                }
                (Update, Long("from")) => request.choice.handout = Some(parser.value()?.into()),
                (New, Long("solutions")) => request.version = Version::Solved,
                (Check, Long("watch")) => request.watch = true,
                (Check, Long("features")) => request.features = Some(parser.value()?.string()?),
                (Check, Long("json")) => request.style = Style::Json,
                (Check | Prove, Long("time-limit")) => {
                    request.time_limit = seconds(parser.value()?)?.into()
                }
                (_, other) => return Err(other.unexpected().into()),
            }
        }
        if request.features.is_some() && !request.watch {
            return Err(Error::usage("--features needs --watch: a check opens no window."));
        }
        Ok(Some(request))
    }

    /// A request for the action called `word`, with no flags.
    fn to(word: &OsString) -> Result<Request, Error> {
        let (name, action) =
            ACTIONS.into_iter().find(|(name, _)| word == name).ok_or_else(|| {
                let names = ACTIONS.map(|(name, _)| name).join(", ");
                Error::usage(format!("class needs one of {names}, grade and term."))
            })?;
        Ok(Request {
            action,
            name,
            subject: None,
            dir: None,
            choice: Choice::default(),
            version: Version::Unsolved,
            watch: false,
            features: None,
            style: Style::Text,
            time_limit: TimeLimit::AT_THE_KEYBOARD,
        })
    }

    pub fn id(&self) -> Option<String> {
        self.subject.as_ref().map(|id| id.to_string_lossy().into_owned())
    }

    pub fn needs_id(&self) -> Result<String, Error> {
        self.id().ok_or_else(|| self.needs("an exercise, such as step1a_grid"))
    }

    pub fn folder(&self) -> Result<&Path, Error> {
        self.subject.as_ref().map(Path::new).ok_or_else(|| self.needs("a name for the new folder"))
    }

    /// The checkpoint that is named, by itself or by the sitting that ends there.
    pub fn step(&self) -> Result<String, Error> {
        let name = self.id().map(|name| {
            let sitting = SITTINGS.into_iter().find(|&(sitting, _)| sitting == name);
            sitting.map_or(name.to_lowercase(), |(_, checkpoint)| checkpoint.to_owned())
        });
        name.filter(|name| steps::at(name).is_some()).ok_or_else(|| self.needs(CHECKPOINTS))
    }

    pub fn own_exercises(&self) -> Result<&Path, Error> {
        let folder = self.choice.own_exercises.as_deref();
        folder.ok_or_else(|| self.needs("the folder for your exercises, as in --exercises mine"))
    }

    fn needs(&self, what: &str) -> Error {
        Error::usage(format!("class {} needs {what}.", self.name))
    }
}

fn seconds(value: OsString) -> Result<Duration, Error> {
    let seconds = value.parse().ok().filter(|seconds| (1..=600).contains(seconds));
    seconds.map(Duration::from_secs).ok_or_else(|| {
        Error::usage(format!("--time-limit cannot be {value:?}: expected seconds, from 1 to 600."))
    })
}

#[test]
fn catch_up_takes_the_name_of_a_sitting() {
    let step = |name| Request::read(Parser::from_args(["catch-up", name])).unwrap().unwrap().step();
    assert!(SITTINGS.into_iter().all(|(sitting, _)| step(sitting).is_ok()));
    assert_eq!(["6.1", "6.3", "6C"].map(|name| step(name).unwrap()), ["6c", "6", "6c"]);
    assert!(step("6.4").is_err());
}
