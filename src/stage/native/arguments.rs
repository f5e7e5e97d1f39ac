//! The command line that every program with a window shares.

use std::path::{Path, PathBuf};
use std::str::FromStr;

use lexopt::{Arg, Parser, ValueExt};

use super::{heading, io};
use crate::stage::program::Launcher;
use crate::stage::setup::Takes;
use crate::stage::{Error, File, Flag, Setup};

const SEED: Flag = Flag::value("seed", "N", "Deal the game with this number");
const SCRIPT: Flag = Flag::file("script", "Play this input first; - is standard input");
const RECORD: Flag = Flag::value("record", "FILE", "Write what is played as a script");
const PNG: Flag = Flag::value("png", "FILE", "Write the picture and exit, with no window");
const DESCRIBE: Flag = Flag::switch("describe", "Print the state and exit, with no window");
const SCALE: Flag = Flag::value("scale", "F", "Draw F times as large, from 0.1 to 8");
const INSPECT: Flag = Flag::switch("inspect", "Show what drew each pixel, and what each event did");
const HELP: Flag = Flag::switch("help", "Print this text");
const VERSION: Flag = Flag::switch("version", "Print the release of Set by Step");
/// Only the judge of milestones gives this, so the help leaves it out.
const PROBE: Flag = Flag::value("probe", "FILE", "");
const SHARED: [Flag; 10] =
    [SEED, SCRIPT, RECORD, PNG, DESCRIBE, SCALE, INSPECT, HELP, VERSION, PROBE];

const RELEASE: &str = concat!("set-by-step ", env!("CARGO_PKG_VERSION"), "\n");

pub(super) struct Scale(pub f32);

impl FromStr for Scale {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Scale, Self::Err> {
        let scale = text.parse().ok().filter(|scale| (0.1..=8.0).contains(scale));
        scale.map(Scale).ok_or("expected a number from 0.1 to 8")
    }
}

/// What a command line asks for.
pub(super) enum Request {
    /// Only this text: the help, or the version.
    Print(String),
    Play(Arguments),
}

pub(super) struct Arguments {
    pub setup: Setup,
    pub script: Option<File>,
    /// Whether that script is a recording.
    pub is_replay: bool,
    pub record: Option<PathBuf>,
    pub png: Option<PathBuf>,
    pub probe: Option<PathBuf>,
    pub describe: bool,
    pub inspect: bool,
    pub scale: Scale,
}

impl Arguments {
    pub fn wants_window(&self) -> bool {
        self.png.is_none() && !self.describe
    }

    /// For a program that prints a report, and so would drop these flags without a word.
    pub fn warn_of_flags_for_play(&self) {
        let given = [
            (SCRIPT, self.script.is_some()),
            (RECORD, self.record.is_some()),
            (PNG, self.png.is_some()),
            (DESCRIBE, self.describe),
            (INSPECT, self.inspect),
        ];
        for (Flag { name, .. }, _) in given.into_iter().filter(|&(_, is_given)| is_given) {
            io::remark(&format!(
                "warning: --{name} is for play, but another flag asks for a report."
            ));
        }
    }
}

/// Reads the command line and the files that it names.
pub(super) fn read(launcher: &Launcher) -> Result<Request, Error> {
    let mut setup = Setup::new(io::fresh_seed());
    let (mut png, mut record, mut probe) = (None, None, None);
    let mut files: Vec<(Flag, PathBuf)> = Vec::new();

    let mut parser = Parser::from_env();
    while let Some(argument) = parser.next()? {
        let flag = match flags(launcher).find(|flag| argument == Arg::Long(flag.name)) {
            Some(flag) => flag,
            None if argument == Arg::Short('h') => HELP,
            None if argument == Arg::Short('V') => VERSION,
            None => return Err(argument.unexpected().into()),
        };
        match flag.takes {
            _ if flag == HELP => return Ok(Request::Print(help(launcher))),
            _ if flag == VERSION => return Ok(Request::Print(String::from(RELEASE))),
            _ if flag == PNG => png = Some(parser.value()?.into()),
            _ if flag == RECORD => record = Some(parser.value()?.into()),
            _ if flag == PROBE => probe = Some(parser.value()?.into()),
            Takes::Nothing => setup = setup.with(flag, ""),
            Takes::Value(_) => setup = setup.with(flag, &parser.value()?.string()?),
            Takes::File if files.iter().any(|&(given, _)| given == flag) => {
                let name = flag.name;
                return Err(Error::usage(format!("--{name} takes one file, but has two.")));
            }
            Takes::File => files.push((flag, parser.value()?.into())),
        }
    }

    let seed = setup.value(SEED)?;
    let scale = setup.value(SCALE)?.unwrap_or(Scale(1.0));
    if files.iter().filter(|(_, path)| path == Path::new("-")).count() > 1 {
        return Err(Error::usage("only one flag can read standard input (-)."));
    }
    if record.as_deref() == Some(Path::new("-")) || (record.is_some() && record == png) {
        return Err(Error::usage("--record needs a file of its own, such as game.txt."));
    }
    for (flag, path) in files {
        setup = setup.with_file(flag, io::read_file(&path)?);
    }

    let (script, describe) = (setup.file(SCRIPT).cloned(), setup.has(DESCRIBE));
    let inspect = setup.has(INSPECT) && flags(launcher).any(|flag| flag == INSPECT);
    setup.today = io::today();
    let recorded = script.as_ref().and_then(|script| heading::read(script, launcher.flags, &setup));
    let is_replay = recorded.is_some();
    let mut setup = recorded.unwrap_or(Ok(setup))?;
    setup.seed = seed.unwrap_or(setup.seed);
    let arguments =
        Arguments { setup, script, is_replay, record, png, probe, describe, inspect, scale };
    Ok(Request::Play(arguments))
}

/// The program's flags, and then ours. It keeps any name that we would like too, so a flag that we
/// add cannot break it.
fn flags(launcher: &Launcher) -> impl Iterator<Item = Flag> {
    let is_free = |ours: &Flag| launcher.flags.iter().all(|own| own.name != ours.name);
    launcher.flags.iter().copied().chain(SHARED.into_iter().filter(is_free))
}

impl From<lexopt::Error> for Error {
    fn from(error: lexopt::Error) -> Error {
        Error::usage(format!("{error}. --help lists the flags."))
    }
}

fn help(launcher: &Launcher) -> String {
    let row = |name: &str, meaning: &str| format!("  {name:<23} {meaning}\n");
    let mut text = format!("{}\n\nFlags:\n", launcher.title);
    for flag in flags(launcher).filter(|&flag| flag != PROBE) {
        let placeholder = match flag.takes {
            Takes::Nothing => "",
            Takes::Value(placeholder) => placeholder,
            Takes::File => "FILE",
        };
        text += &row(&format!("--{} {placeholder}", flag.name), flag.help);
    }
    text += "\nKeys:\n";
    text.extend(launcher.keys.iter().map(|(key, action)| row(key, action)));
    text.extend(launcher.buttons.iter().map(|button| row(&button.key.cap(), button.label)));
    text + &row("Esc", "Close the window") + launcher.more_help
}
