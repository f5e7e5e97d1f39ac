//! Brings forward the two files of a format 1 project that a student may have written in.

use flate2::Crc;
use set_by_step::stage::{Error, io};
use toml::{Table, Value};

use super::contents;
use crate::files::{File, file, parse_toml};
use crate::project::Project;
use crate::project::marker::Format;

/// The checksum of the README that format 1 was handed out with.
const README_CHECKSUM: u32 = 0xEAB0_7BCD;
/// The one comment in its manifest.
const COMMENT: &str = "# Until its gaps are filled, an exercise has names that nothing uses.";

/// What is to replace the manifest and the README in `project`, where they are still format 1's.
pub fn brought_forward(project: &Project) -> Result<Vec<File>, Error> {
    if project.marker.format != Format::OnlyExercises {
        return Ok(Vec::new());
    }
    let read = |name: &str| {
        io::read_file(&project.folder.join(name)).map(|file| file.text()).unwrap_or_default()
    };
    let mut files: Vec<_> = manifest(&read("Cargo.toml"), project)?
        .map(|text| file("Cargo.toml", text))
        .into_iter()
        .collect();
    let mut checksum = Crc::new();
    checksum.update(read("README.md").as_bytes());
    if checksum.sum() == README_CHECKSUM {
        files.push(file("README.md", contents::readme()));
    }
    Ok(files)
}

/// Today's manifest, with all that the student has added to the `old` one, if that is format 1's.
fn manifest(old: &str, project: &Project) -> Result<Option<String>, Error> {
    let theirs = parse_toml("Cargo.toml", old)?;
    if theirs.get("workspace").is_none_or(|workspace| workspace.get("default-members").is_some()) {
        return Ok(None);
    }
    let text = contents::game_manifest();
    let ours = parse_toml("Cargo.toml", &text)?;
    let both = merged(&ours, &additions(&theirs, project));

    let is_their_comment = |line: &&str| line.starts_with('#') && *line != COMMENT;
    let comments = old.lines().map(str::trim).filter(is_their_comment);
    let comments: String = comments.map(|comment| format!("{comment}\n")).collect();
    Ok(Some(comments + &if both == ours { text } else { both.to_string() }))
}

/// A manifest without the parts that have moved to `exercises/Cargo.toml`.
fn additions(manifest: &Table, project: &Project) -> Table {
    let is_an_exercise = |target: &Value| {
        let name = target.get("name").and_then(Value::as_str).unwrap_or_default();
        project.catalogue.find(name).is_some()
    };
    let our_lints = contents::LINTS.parse::<Table>().ok();
    let mut tables = Table::new();
    for (key, value) in manifest {
        let mut value = value.clone();
        match (key.as_str(), &mut value) {
            ("example" | "test", Value::Array(targets)) => {
                targets.retain(|one| !is_an_exercise(one))
            }
            ("package", Value::Table(package)) => package.retain(|key, _| key != "name"),
            ("lints", lints)
                if our_lints.as_ref().and_then(|ours| ours.get(key)) == Some(lints) =>
            {
                continue;
            }
            _ => {}
        }
        if value != Value::Array(Vec::new()) {
            tables.insert(key.to_owned(), value);
        }
    }
    tables
}

/// All that either has. Where they disagree, `theirs` wins.
fn merged(ours: &Table, theirs: &Table) -> Table {
    let mut both = ours.clone();
    for (key, value) in theirs {
        let value = match (ours.get(key), value) {
            (Some(Value::Table(ours)), Value::Table(theirs)) => merged(ours, theirs).into(),
            (Some(Value::Array(ours)), Value::Array(theirs)) => {
                let only_ours = ours.iter().filter(|item| !theirs.contains(item));
                Value::Array(only_ours.chain(theirs).cloned().collect())
            }
            _ => value.clone(),
        };
        both.insert(key.clone(), value);
    }
    both
}
