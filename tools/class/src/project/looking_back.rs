//! `class history` and `class restore`: a project's history, in words for a terminal.

use std::path::{self, Path};

use console::style;
use serde_json::{Value, json};
use set_by_step::stage::{Error, quoted};
use set_by_step_referee::text::tidy_path;

use super::Project;
use crate::checking::Style;
use crate::history::{Archive, Difference, Event, FileChange, Restored, Time, Version, VersionId};

/// A list leaves out a save if its file was saved again within this many seconds.
const TYPING: Time = 30;

impl Project {
    /// Lists the versions, newest first: all of them, or those of one `file`.
    pub fn list_versions(
        &self,
        file: Option<&str>,
        style: Style,
        now: Time,
    ) -> Result<String, Error> {
        let (archive, path) = self.archive(file, now)?;
        let checked = |version: &Version| match &version.event {
            Event::Checked { task, .. } => self.catalogue.find(task).map(|task| task.file()),
            _ => None,
        };
        let mut versions: Vec<&Version> = archive.versions().iter().rev().collect();
        if let Some(path) = &path {
            versions.retain(|it| {
                it.touches(path)
                    || checked(it).is_some_and(|file| Path::new(&file).starts_with(path))
            });
            if versions.is_empty() {
                return Err(Error::usage(format!(
                    "the history has no {}. Name a file as in src/main.rs, or none for all.",
                    quoted(path)
                )));
            }
        }
        if style == Style::Json {
            return Ok(format!("{}\n", versions.into_iter().map(as_json).collect::<Value>()));
        }
        let mut text = String::new();
        for (place, version) in versions.iter().enumerate() {
            if place == 0 || !is_typed_over(version, versions[place - 1]) {
                text += &row(version, path.as_deref(), now);
            }
        }
        Ok(
            text + "\n`class history --show VERSION` says what one changed, and `class restore VERSION [FILE]` brings it back.\n"
        )
    }

    /// Says what version `id` changed, line by line: in all its files, or in one.
    pub fn show_version(
        &self,
        id: VersionId,
        file: Option<&str>,
        now: Time,
    ) -> Result<String, Error> {
        let (archive, path) = self.archive(file, now)?;
        let mut differences = archive.differences(id)?;
        differences
            .retain(|it| Path::new(&it.path).starts_with(path.as_deref().unwrap_or_default()));
        let lines: String = differences.iter().map(unified).collect();
        let lines = match path {
            _ if !lines.is_empty() => lines,
            Some(path) => format!("\nIt did not change {path}.\n"),
            None => "\nIt changed no file.\n".to_owned(),
        };
        Ok(row(archive.version(id)?, None, now) + &lines)
    }

    /// Brings back version `id`, or one `file` of it, and says how to undo that.
    pub fn restore(&self, id: VersionId, file: Option<&str>, now: Time) -> Result<String, Error> {
        let (_, path) = self.archive(file, now)?;
        let Restored { paths, undo } = self.history().restore(id, path.as_deref(), now)?;
        if paths.is_empty() {
            let what = path.as_deref().unwrap_or("Your work");
            return Ok(format!("{what} is already as it was in version {id}.\n"));
        }
        let line = |name: &String| {
            let place = self.folder.join(name);
            format!(
                "{} {}\n",
                if place.exists() { "Restored" } else { "Removed " },
                place.display()
            )
        };
        Ok(paths.iter().map(line).collect::<String>() + &way_back(undo, &path.unwrap_or_default()))
    }

    /// The history up to `now`, and the path in it of any `file` that was named.
    fn archive(&self, file: Option<&str>, now: Time) -> Result<(Archive, Option<String>), Error> {
        if file.is_some_and(|file| file.trim().is_empty()) {
            return Err(Error::usage("the name of the file is empty. Name one, or leave it out."));
        }
        // Someone who may not write here can still read.
        let _ = self.history().look(now);
        let archive = self.history().read()?;
        let path = file.and_then(|file| self.path_for(file, &archive));
        Ok((archive, path))
    }

    /// The path in the project for what a learner typed: a task's ID, or a path from where they
    /// are or from the top. There is none for the project itself.
    fn path_for(&self, typed: &str, archive: &Archive) -> Option<String> {
        let absolute = |path: &Path| {
            Some(tidy_path(&path::absolute(path).ok()?.to_string_lossy().replace('\\', "/")))
        };
        let from_here = || {
            let (top, place) =
                (absolute(&self.folder.join("."))?, absolute(typed.replace('\\', "/").as_ref())?);
            Some(Path::new(&place).strip_prefix(top).ok()?.to_str()?.to_owned())
        };
        let from_the_top = tidy_path(&typed.replace('\\', "/"));

        let is_known =
            |path: &String| path.is_empty() || archive.versions().iter().any(|it| it.touches(path));
        let of_a_task = || {
            let task = self.task(typed).ok().filter(|_| !typed.contains(['/', '\\', '.']))?;
            Some(task.milestone().map_or(task.file(), |it| it.program().src()))
        };
        let found = from_here().filter(is_known).or(Some(from_the_top).filter(is_known));
        Some(found.or_else(of_a_task).unwrap_or(typed.to_owned())).filter(|path| !path.is_empty())
    }
}

/// Says that what was at `path`, or else anywhere, is kept as version `id`.
pub(crate) fn way_back(id: VersionId, path: &str) -> String {
    let path = if path.contains(' ') { format!("\"{path}\"") } else { path.to_owned() };
    let command = format!("set-by-step class restore {id} {path}");
    format!(
        "What was there is in the history, as version {id}.\n`{}` brings it back.\n",
        command.trim_end()
    )
}

/// Whether `version` is one key among many, on the way to the `next`.
fn is_typed_over(version: &Version, next: &Version) -> bool {
    let is_a_key = |it: &Version| {
        it.event == Event::Saved
            && matches!(&it.changes[..], [file] if file.added.max(file.removed) <= 2)
    };
    is_a_key(version)
        && is_a_key(next)
        && version.changes[0].path == next.changes[0].path
        && next.time.saturating_sub(version.time) <= TYPING
}

fn row(version: &Version, path: Option<&str>, now: Time) -> String {
    let is_chosen =
        |file: &&FileChange| Path::new(&file.path).starts_with(path.unwrap_or_default());
    let in_words = |file: &FileChange| match (file.is_removal(), file.added + file.removed) {
        (true, _) => format!("{} removed", file.path),
        (false, 0) => file.path.clone(),
        (false, _) => format!("{} +{} -{}", file.path, file.added, file.removed),
    };
    let files: Vec<String> = version.files().filter(is_chosen).map(in_words).collect();
    let files = match files.len() {
        0 => String::new(),
        1 | 2 => format!(": {}", files.join(", ")),
        count => format!(": {count} files"),
    };
    let line = format!(
        "{:>6}  {:<16}{}{files}",
        version.id.0,
        ago(now.saturating_sub(version.time)),
        version.event
    );
    line.replace(char::is_control, " ") + "\n"
}

fn ago(seconds: Time) -> String {
    let (count, unit) = match seconds {
        ..60 => return "just now".to_owned(),
        60..7_200 => (seconds / 60, "minute"),
        7_200..172_800 => (seconds / 3_600, "hour"),
        _ => (seconds / 86_400, "day"),
    };
    format!("{count} {unit}{} ago", if count == 1 { "" } else { "s" })
}

fn as_json(version: &Version) -> Value {
    let file = |file: &FileChange| json!({"path": file.path, "added": file.added, "removed": file.removed, "deleted": file.is_removal()});
    let (event, files): (_, Value) = (&version.event, version.files().map(file).collect());
    json!({
        "version": version.id.0, "time": version.time, "event": event.name(), "summary": event.to_string(), "files": files,
    })
}

/// The changed lines, with two more on each side.
fn unified(Difference { path, before, after }: &Difference) -> String {
    let mut text = format!("\n{}\n", style(path).bold());
    let [before, after] =
        [before, after].map(|bytes| str::from_utf8(bytes.as_deref().unwrap_or_default()));
    let (Ok(before), Ok(after)) = (before, after) else { return text + "It is not text.\n" };
    // A teacher may be reading it, and their terminal would obey a control character.
    let shown = |line: &str| line.replace(|c: char| c.is_control() && c != '\t', "\u{FFFD}");
    let [before, after] = [before, after].map(|text| text.lines().map(shown).collect::<Vec<_>>());
    let changes = similar::capture_diff_slices(similar::Algorithm::Myers, &before, &after);
    for group in similar::group_diff_ops(changes, 2) {
        text +=
            &format!("{}\n", style(format!("@@ line {}", group[0].new_range().start + 1)).dim());
        for change in group {
            let (old, new) = (&before[change.old_range()], &after[change.new_range()]);
            if old == new {
                text.extend(old.iter().map(|line| format!("  {line}\n")));
            } else {
                text.extend(
                    old.iter().map(|line| format!("{}\n", style(format!("- {line}")).red())),
                );
                text.extend(
                    new.iter().map(|line| format!("{}\n", style(format!("+ {line}")).green())),
                );
            }
        }
    }
    text
}
