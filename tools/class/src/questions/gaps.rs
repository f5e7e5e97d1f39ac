//! Fills the gaps in a question, such as `${place % 3}`, from its values.
//!
//! A gap holds a sum of whole numbers. After a colon it may say how to write the result: `code`,
//! `digits` or `words` for the card with that index, or `red|green|blue` to choose a word by it.

use std::collections::BTreeMap;

use set_by_step::set::{Card, Family};

type Values = BTreeMap<String, i64>;

/// `text`, with each gap replaced by what it comes to.
pub fn fill(text: &str, values: &Values) -> Result<String, String> {
    let mut pieces = text.split("${");
    let mut filled = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let (gap, rest) = piece.split_once('}').ok_or("a `${` has no `}`")?;
        filled += &written(gap, values).ok_or(format!("cannot fill ${{{gap}}} from {values:?}"))?;
        filled += rest;
    }
    Ok(filled)
}

fn written(gap: &str, values: &Values) -> Option<String> {
    let Some((sum, form)) = gap.split_once(':') else {
        return Some(evaluate(gap, values)?.to_string());
    };
    let index = usize::try_from(evaluate(sum, values)?).ok()?;
    let card = Card::all().nth(index);
    Some(match form.trim() {
        "code" => card?.to_string(),
        "digits" => format!("{:?}", card?.digits()),
        "words" => card?.words(Family::Blocks),
        words => words.split('|').nth(index)?.to_owned(),
    })
}

/// Splits a sum at the operator that is worked last, as Rust would.
fn evaluate(sum: &str, values: &Values) -> Option<i64> {
    let sum = sum.trim();
    if let Some(at) = last_outside_brackets(sum, "+-").or(last_outside_brackets(sum, "*/%")) {
        let (left, right) = (evaluate(&sum[..at], values)?, evaluate(&sum[at + 1..], values)?);
        return match &sum[at..=at] {
            "+" => left.checked_add(right),
            "-" => left.checked_sub(right),
            "*" => left.checked_mul(right),
            "/" => left.checked_div(right),
            _ => left.checked_rem(right),
        };
    }
    match sum.strip_prefix('(') {
        Some(inside) => evaluate(inside.strip_suffix(')')?, values),
        None => sum.parse().ok().or(values.get(sum).copied()),
    }
}

fn last_outside_brackets(sum: &str, operators: &str) -> Option<usize> {
    let mut depth = 0;
    sum.rfind(|character: char| {
        depth += i32::from(character == ')') - i32::from(character == '(');
        depth == 0 && operators.contains(character)
    })
}
