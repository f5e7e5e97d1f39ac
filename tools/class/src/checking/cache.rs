//! The verdicts that a project keeps from one check to the next, as JSON.

use std::collections::BTreeMap;

use serde_json::Value;

use crate::judging::{Check, Status, Verdict, Verdicts};

/// A verdict's status, detail, checks, script, part and mistake.
type Entry = (String, String, Vec<(String, bool)>, Option<String>, Option<String>, Option<String>);

/// Writes verdicts down, without their pictures and places.
pub fn write(verdicts: &Verdicts) -> String {
    let entry = |Verdict { status, detail, checks, script, part, mistake, .. }: Verdict| -> Entry {
        let checks = checks.into_iter().map(|check| (check.name, check.passed)).collect();
        (status.name().to_owned(), detail, checks, script, part, mistake)
    };
    let entries: BTreeMap<u64, Entry> =
        verdicts.iter().map(|(&key, verdict)| (key, entry(verdict.clone()))).collect();
    serde_json::to_string(&entries).unwrap_or_default()
}

/// Reads back what [`write`] wrote. Anything damaged is left out, and so is judged again.
pub fn read(json: &str) -> Verdicts {
    let Ok(Value::Object(entries)) = json.parse() else { return Verdicts::new() };
    let entry = |(key, entry): (String, Value)| {
        let (status, detail, checks, script, part, mistake): Entry =
            serde_json::from_value(entry).ok()?;
        let checks = checks.into_iter().map(|(name, passed)| Check { name, passed }).collect();
        let verdict = Verdict::new(Status::named(&status)?, detail);
        Some((key.parse().ok()?, Verdict { checks, script, part, mistake, ..verdict }))
    };
    entries.into_iter().filter_map(entry).collect()
}

#[test]
fn a_whole_entry_is_read_and_written_alike_and_a_damaged_one_is_dropped() {
    let whole = r#""18446744073709551615":["wrong answer","no",[["a",true]],null,"b",null]"#;
    let verdicts = read(&format!(r#"{{{whole},"2":["pass"]}}"#));
    assert_eq!(verdicts[&u64::MAX].status, Status::Wrong);
    assert_eq!(write(&verdicts), format!("{{{whole}}}"));
}
