//! Brings forward the two files of a format 1 project that a student may have written in.

use flate2::Crc;
use set_by_step::stage::{Error, io};

use super::contents;
use crate::files::{File, file};
use crate::project::Project;
use crate::project::marker::Format;
use crate::toml::{Table, Toml, section};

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
    let theirs = Toml::parse("Cargo.toml", old)?;
    if theirs.get("workspace").is_none_or(|workspace| workspace.get("default-members").is_some()) {
        return Ok(None);
    }
    let text = contents::game_manifest();
    let ours = Toml::parse("Cargo.toml", &text)?;
    let both = merged(&ours, &additions(&theirs, project));

    let is_their_comment = |line: &&str| line.starts_with('#') && *line != COMMENT;
    let comments = old.lines().map(str::trim).filter(is_their_comment);
    let comments: String = comments.map(|comment| format!("{comment}\n")).collect();
    Ok(Some(comments + &if both == ours { text } else { document(&both) }))
}

/// A manifest without the parts that have moved to `exercises/Cargo.toml`.
fn additions(manifest: &Toml, project: &Project) -> Toml {
    let is_an_exercise = |target: &Toml| {
        let name = target.get("name").and_then(Toml::as_str).unwrap_or_default();
        project.catalogue.find(name).is_some()
    };
    let our_lints = Toml::parse("Cargo.toml", contents::LINTS).ok();
    let mut tables = Table::new();
    for (key, value) in manifest.entries() {
        let mut value = value.clone();
        match (key, &mut value) {
            ("example" | "test", Toml::Array(targets)) => {
                targets.retain(|one| !is_an_exercise(one))
            }
            ("package", Toml::Table(package)) => package.retain(|key, _| key != "name"),
            ("lints", lints)
                if our_lints.as_ref().and_then(|ours| ours.get(key)) == Some(lints) =>
            {
                continue;
            }
            _ => {}
        }
        if value != Toml::Array(Vec::new()) {
            tables.insert(key.to_owned(), value);
        }
    }
    Toml::Table(tables)
}

/// All that either has. Where they disagree, `theirs` wins.
fn merged(ours: &Toml, theirs: &Toml) -> Toml {
    match (ours, theirs) {
        (Toml::Table(ours), Toml::Table(theirs)) => {
            let mut both = ours.clone();
            for (key, value) in theirs {
                both.insert(
                    key.clone(),
                    ours.get(key).map_or(value.clone(), |one| merged(one, value)),
                );
            }
            Toml::Table(both)
        }
        (Toml::Array(ours), Toml::Array(theirs)) => {
            let only_ours = ours.iter().filter(|item| !theirs.contains(item));
            Toml::Array(only_ours.chain(theirs).cloned().collect())
        }
        _ => theirs.clone(),
    }
}

fn document(manifest: &Toml) -> String {
    let (mut loose, mut tables) = (String::new(), String::new());
    for (key, value) in manifest.entries() {
        match value {
            Toml::Table(_) => tables += &section(&[key], value.entries()),
            _ => loose += &format!("{key} = {value}\n\n"),
        }
    }
    loose + &tables
}
