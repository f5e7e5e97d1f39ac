//! Reads a question's TOML, which `book/src/questions.md` describes.

use std::collections::BTreeMap;

use toml_span::de_helpers::TableHelper;
use toml_span::{DeserError, Deserialize, ErrorKind, Value};

use super::{Answer, Choice, Kind, Version};

/// The table `[values]`: for each name, the numbers that it may stand for.
pub fn values(text: &str) -> Result<BTreeMap<String, Vec<i64>>, String> {
    read(text, |document| {
        let Some(mut values) = TableHelper::new(document)?.table.remove("values") else {
            return Ok(BTreeMap::new());
        };
        let lists = TableHelper::new(&mut values)?.table.into_iter();
        lists.map(|(key, mut list)| Ok((key.name.into(), Vec::deserialize(&mut list)?))).collect()
    })
}

/// The question in a text whose gaps have been filled.
pub fn version(text: &str) -> Result<Version, String> {
    let version = read(text, Version::deserialize)?;
    let Version { code, lines, goal, choices, .. } = &version;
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
        let has_gap = code.lines().any(|line| line.trim() == Version::GAP);
        if lines.len() < 2 || !has_gap || !answers().skip(1).cloned().eq(early) {
            return Err(
                "lines need a `...` in the code, and a `too_early` from 2 to the last".into()
            );
        }
    }
    Ok(version)
}

fn read<'text, T>(
    text: &'text str,
    take: impl FnOnce(&mut Value<'text>) -> Result<T, DeserError>,
) -> Result<T, String> {
    let document = toml_span::parse(text).map_err(DeserError::from);
    document.and_then(|mut document| take(&mut document)).map_err(|DeserError { errors }| {
        let before = text.bytes().take(errors[0].span.start);
        format!("line {}: {}", 1 + before.filter(|&byte| byte == b'\n').count(), errors[0])
    })
}

impl<'text> Deserialize<'text> for Version {
    fn deserialize(value: &mut Value<'text>) -> Result<Version, DeserError> {
        let mut table = TableHelper::new(value)?;
        table.take("values");
        let mut choices: Vec<Choice> = vec![table.required("right")?];
        choices.extend(table.required::<Vec<Choice>>("wrong")?);
        let version = Version {
            title: table.required("title")?,
            intro: table.optional("intro"),
            code: table.required::<String>("code")?.trim_end().to_owned(),
            lines: table.optional("lines").unwrap_or_default(),
            goal: table.optional("goal"),
            choices,
        };
        table.finalize(None).map(|()| version)
    }
}

impl<'text> Deserialize<'text> for Choice {
    fn deserialize(value: &mut Value<'text>) -> Result<Choice, DeserError> {
        let span = value.span;
        let fault = |words: String| toml_span::Error::from((ErrorKind::Custom(words.into()), span));
        let mut table = TableHelper::new(value)?;

        let picture = table.optional::<String>("draws").map(|marks| marks.parse().map_err(fault));
        let (old, new) = (table.optional("change"), table.optional("to"));
        let answers = [
            table.optional("prints").map(Answer::Prints),
            table.optional("panics").and_then(|is_so: bool| is_so.then_some(Answer::Panics)),
            table.optional("error").map(Answer::Refused),
            picture.transpose()?.map(Answer::Draws),
            old.zip(new).map(|(old, new)| Answer::Change(old, new)),
            table.optional("in_order").and_then(|is_so: bool| is_so.then_some(Answer::InOrder)),
            table.optional("too_early").map(|line: usize| Answer::TooEarly(line.saturating_sub(1))),
        ];
        let (because, explanation) = (table.optional("because"), table.required("explanation")?);
        table.finalize(None)?;

        match <[Answer; 1]>::try_from(answers.into_iter().flatten().collect::<Vec<_>>()) {
            Ok([answer]) => Ok(Choice { answer, because, explanation }),
            Err(_) => Err(fault("a choice has to make exactly one claim".into()).into()),
        }
    }
}
