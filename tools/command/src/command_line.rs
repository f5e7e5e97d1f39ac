//! What every subcommand's arguments are made of, and what is said when they are wrong.

use std::error::Error as _;
use std::ffi::OsString;
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::time::Duration;

use clap::builder::{OsStringValueParser, TypedValueParser};
use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, ArgAction, ArgMatches, Command};
use set_by_step::stage::{Error, io};

/// Reads the `words` that follow `command`'s name. If they ask for help, it is printed instead.
pub fn read(
    command: Command,
    words: impl IntoIterator<Item: Into<OsString>>,
) -> Result<Option<ArgMatches>, Error> {
    let words: Vec<OsString> = words.into_iter().map(Into::into).collect();
    let name = command.get_name().to_owned();
    let mut command =
        command.bin_name(&name).args_override_self(true).disable_help_subcommand(true);
    match command.try_get_matches_from_mut([name.into()].iter().chain(&words)) {
        Ok(matches) => Ok(Some(matches)),
        Err(help) if help.kind() == ErrorKind::DisplayHelp => {
            io::print(&help.to_string()).map(|()| None)
        }
        Err(fault) => Err(Error::usage(explain(&fault, &command, &words))),
    }
}

/// A flag that takes no value.
pub fn switch(name: &'static str, help: &'static str) -> Arg {
    Arg::new(name).long(name).help(help).action(ArgAction::SetTrue)
}

/// A flag that takes text, which the help calls `value`.
pub fn flag(name: &'static str, value: &'static str, help: &'static str) -> Arg {
    Arg::new(name).long(name).value_name(value).help(help).allow_hyphen_values(true)
}

/// A flag that takes a list with commas, which may be given in several pieces. See [`list`].
pub fn list_flag(name: &'static str, help: &'static str) -> Arg {
    flag(name, "LIST", help).action(ArgAction::Append)
}

/// A flag that takes a `PathBuf`. It does not take the next flag for one.
pub fn path_flag(name: &'static str, value: &'static str, help: &'static str) -> Arg {
    flag(name, value, help).value_parser(path())
}

/// A flag that takes a `u64`. Its digits may be grouped with `_`, as in Rust.
pub fn number_flag(
    name: &'static str,
    value: &'static str,
    range: RangeInclusive<u64>,
    help: &'static str,
) -> Arg {
    flag(name, value, help).value_parser(move |text: &str| {
        let number = text.replace('_', "").parse::<u64>().ok().filter(|n| range.contains(n));
        number.ok_or(format!("expected a whole number from {} to {}", range.start(), range.end()))
    })
}

/// `--time-limit`, which takes a `Duration`.
pub fn time_limit_flag(help: &'static str) -> Arg {
    flag("time-limit", "SECONDS", help).value_parser(|text: &str| {
        let seconds = text.parse().ok().filter(|seconds| (1..=600).contains(seconds));
        seconds.map(Duration::from_secs).ok_or("expected seconds, from 1 to 600")
    })
}

/// A word that has to be given. Its `help` also ends the sentence "the command needs ...".
pub fn operand(name: &'static str, help: &'static str) -> Arg {
    Arg::new(name).help(help).required(true)
}

/// Takes the name of a file or a folder, as a `PathBuf`.
pub fn path() -> impl TypedValueParser<Value = PathBuf> {
    OsStringValueParser::new().try_map(|path: OsString| {
        let is_a_name = !path.is_empty() && !path.as_encoded_bytes().starts_with(b"--");
        is_a_name.then(|| PathBuf::from(path)).ok_or("expected the name of a file or a folder")
    })
}

/// The value of an argument, if it was given.
pub fn value<T: Clone + Send + Sync + 'static>(matches: &ArgMatches, name: &str) -> Option<T> {
    matches.get_one(name).cloned()
}

/// The value of an argument that has to be given.
pub fn required<T: Clone + Send + Sync + 'static>(matches: &ArgMatches, name: &str) -> T {
    value(matches, name).expect("clap has checked that it is there")
}

/// The pieces of a [`list_flag`], joined.
pub fn list(matches: &ArgMatches, name: &str) -> Option<String> {
    Some(matches.get_many::<String>(name)?.cloned().collect::<Vec<_>>().join(","))
}

/// A sentence with the cause and the cure, where clap would print a paragraph and the usage.
fn explain(fault: &clap::Error, top: &Command, words: &[OsString]) -> String {
    let (mut command, mut names) = (top, Vec::new());
    while let Some(inner) = words.get(names.len()).and_then(|word| command.find_subcommand(word)) {
        names.push(inner.get_name());
        command = inner;
    }
    let name = if names.is_empty() { top.get_name().to_owned() } else { names.join(" ") };

    let context = |kind: ContextKind| fault.get(kind).map(ToString::to_string).unwrap_or_default();
    let (given, value) = (context(ContextKind::InvalidArg), context(ContextKind::InvalidValue));
    // clap names a flag with its value, as in `--games <N>`.
    let flag = given.split(' ').next().unwrap_or_default().trim_matches(['<', '>']);
    let is_missing = |one: &&Arg| one.is_required_set() && given.starts_with(&one.to_string());

    match (fault.kind(), fault.source(), command.get_arguments().find(is_missing)) {
        (ErrorKind::ValueValidation, Some(cure), _) => {
            format!("{flag} cannot be {value:?}: {cure}.")
        }
        (ErrorKind::MissingRequiredArgument, _, Some(missing)) => {
            let mut what = missing.get_help().map(ToString::to_string).unwrap_or_default();
            what.get_mut(..1).into_iter().for_each(str::make_ascii_lowercase);
            let flag = missing.get_long().map(|long| format!("--{long}: ")).unwrap_or_default();
            format!("{name} needs {flag}{what}.")
        }
        (ErrorKind::InvalidSubcommand, ..) if names.is_empty() => {
            let word = context(ContextKind::InvalidSubcommand);
            format!("{word:?} is not a command. --help lists the commands.")
        }
        (ErrorKind::InvalidSubcommand | ErrorKind::MissingSubcommand, ..) => {
            let known: Vec<&str> = command.get_subcommands().map(Command::get_name).collect();
            format!("{name} needs one of {}.", known.join(", "))
        }
        (ErrorKind::InvalidValue, ..) => format!("{flag} needs a value. --help lists the flags."),
        (ErrorKind::TooManyValues, ..) => format!("{flag} takes no value. Leave out {value:?}."),
        (ErrorKind::UnknownArgument, ..) => {
            format!("{name} does not take {given:?}. --help lists the flags.")
        }
        (kind, ..) => format!("{kind}. --help lists the flags."),
    }
}

#[test]
fn clap_finds_no_fault_in_the_description() {
    crate::command().debug_assert();
}
