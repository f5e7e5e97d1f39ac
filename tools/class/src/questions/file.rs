//! Reads a question's TOML, which `book/src/questions.md` describes.

use std::collections::BTreeMap;

use serde_core::de::DeserializeOwned;
use toml::Table;

use super::{Answer, Choice, FilledQuestion, Kind};
use crate::files::toml_fault;

/// The table `[values]`: for each name, the numbers that it may stand for.
pub fn values(text: &str) -> Result<BTreeMap<String, Vec<i64>>, String> {
    Ok(Fields::parse(text)?.optional("values")?.unwrap_or_default())
}

/// The question in a text whose gaps have been filled.
pub fn version(text: &str) -> Result<FilledQuestion, String> {
    let version = Fields::parse(text)?.into_version()?;
    let FilledQuestion { code, lines, goal, choices, .. } = &version;
    let answers = || choices.iter().map(|choice| &choice.answer);

    if matches!(version.kind(), Kind::Change | Kind::Order) != goal.is_some() {
        return Err("changes and lines need a `goal`, and nothing else has one".into());
    }
    for answer in answers() {
        if let Answer::Change(old, _) = answer
            && code.matches(old).count() != 1
        {
            return Err(format!("`{old}` has to be in the code just once"));
        }
    }
    if version.kind() == Kind::Order {
        // Any wrong order has some line before the one above it, and so has an explanation.
        let early = (1..lines.len()).map(Answer::TooEarly);
        let has_gap = code.lines().any(|line| line.trim() == FilledQuestion::GAP);
        if lines.len() < 2 || !has_gap || !answers().skip(1).cloned().eq(early) {
            return Err(
                "lines need a `...` in the code, and a `too_early` from 2 to the last".into()
            );
        }
    }
    Ok(version)
}

/// The keys of a table that are still to be read.
struct Fields(Table);

impl Fields {
    fn parse(text: &str) -> Result<Fields, String> {
        text.parse().map(Fields).map_err(|fault| toml_fault(text, &fault))
    }

    fn into_version(mut self) -> Result<FilledQuestion, String> {
        self.0.remove("values");
        let mut choices: Vec<Table> = vec![self.required("right")?];
        choices.extend(self.required::<Vec<Table>>("wrong")?);
        let choices = choices.into_iter().map(|choice| Fields(choice).into_choice());
        let version = FilledQuestion {
            title: self.required("title")?,
            intro: self.optional("intro")?,
            code: self.required::<String>("code")?.trim_end().to_owned(),
            lines: self.optional("lines")?.unwrap_or_default(),
            goal: self.optional("goal")?,
            choices: choices.collect::<Result<_, _>>()?,
        };
        self.finish().map(|()| version)
    }

    fn into_choice(mut self) -> Result<Choice, String> {
        let picture = self.optional::<String>("draws")?.map(|marks| marks.parse());
        let (old, new) = (self.optional("change")?, self.optional("to")?);
        let answers = [
            self.optional("prints")?.map(Answer::Prints),
            self.optional("panics")?.and_then(|is_so: bool| is_so.then_some(Answer::Panics)),
            self.optional("error")?.map(Answer::Refused),
            picture.transpose()?.map(Answer::Draws),
            old.zip(new).map(|(old, new)| Answer::Change(old, new)),
            self.optional("in_order")?.and_then(|is_so: bool| is_so.then_some(Answer::InOrder)),
            self.optional("too_early")?.map(|line: usize| Answer::TooEarly(line.saturating_sub(1))),
        ];
        let (because, explanation) = (self.optional("because")?, self.required("explanation")?);
        self.finish()?;

        match <[Answer; 1]>::try_from(answers.into_iter().flatten().collect::<Vec<_>>()) {
            Ok([answer]) => Ok(Choice { answer, because, explanation }),
            Err(_) => {
                Err(format!("the choice that says {explanation:?} has to make exactly one claim"))
            }
        }
    }

    fn optional<T: DeserializeOwned>(&mut self, key: &str) -> Result<Option<T>, String> {
        let value = self.0.remove(key).map(toml::Value::try_into).transpose();
        value.map_err(|fault| format!("`{key}`: {}", fault.message()))
    }

    fn required<T: DeserializeOwned>(&mut self, key: &str) -> Result<T, String> {
        self.optional(key)?.ok_or_else(|| format!("`{key}` is missing"))
    }

    /// Refuses any key that has not been read.
    fn finish(self) -> Result<(), String> {
        self.0.keys().next().map_or(Ok(()), |key| Err(format!("there is no key `{key}`")))
    }
}
