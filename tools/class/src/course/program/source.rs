//! All the marked files of a program, and the checkpoints that are cut from them.

use std::collections::BTreeSet;
use std::path::Path;
use std::{fs, io};

use super::checkpoint::{Checkpoint, Files, Moment, Span};
use super::imports::{names_used, pruned};
use super::marks::{Line, MarkedFile};

/// The folder for files that are later deleted, or replaced whole.
const EARLIER: &str = "earlier/";

/// A program with its whole history.
pub struct Source {
    /// Each file under the name that a learner gives it. Two may have one name, at different times.
    files: Vec<(String, MarkedFile)>,
    /// The files that are copied unchanged from another program, and when they come.
    copies: Vec<(String, Span, String)>,
}

impl Source {
    /// Reads the marks in `files`, whose names may start with `earlier/`.
    pub fn new(files: &Files) -> Result<Source, String> {
        let read = |(path, text): (&String, &String)| {
            let name = path.strip_prefix(EARLIER).unwrap_or(path);
            let text = with_values(text, files.get(name).unwrap_or(text));
            let fault = |(line, fault): (usize, &str)| format!("{path}:{line}: {fault}");
            Ok((name.to_owned(), MarkedFile::read(&text).map_err(fault)?))
        };
        Ok(Source {
            files: files.iter().map(read).collect::<Result<_, String>>()?,
            copies: Vec::new(),
        })
    }

    /// Reads it from a `folder` of a checkout, such as `book/program`.
    pub fn read(folder: &Path) -> io::Result<Source> {
        let fault = |fault: String| io::Error::other(format!("{}/{fault}", folder.display()));
        Source::new(&rust_files(folder)?).map_err(fault)
    }

    /// Brings in from `finished`, which is another program, each file that a `#[path]` line names.
    /// A learner copies it, and so has no such line.
    pub fn with_copies_from(mut self, finished: &Files) -> Source {
        for (name, file) in &mut self.files {
            file.lines.retain(|Line { span, code }| {
                let is_named = |(other, _): &(&String, &String)| {
                    code.starts_with("#[path = ") && code.ends_with(&format!("/{other}\"]"))
                };
                let Some((other, text)) = finished.iter().find(is_named) else { return true };
                self.copies.push((beside(name, other), *span, text.clone()));
                false
            });
        }
        self
    }

    /// Every checkpoint that a mark names, in order.
    pub fn history(&self) -> Vec<Checkpoint> {
        self.moments().into_iter().map(|moment| self.checkpoint(moment)).collect()
    }

    /// The checkpoint with a name such as `6c`, if there is one.
    pub fn at(&self, name: &str) -> Option<Checkpoint> {
        let moment = Moment::parse(name).filter(|moment| self.moments().contains(moment))?;
        Some(self.checkpoint(moment))
    }

    fn moments(&self) -> BTreeSet<Moment> {
        let lines = self.files.iter().flat_map(|(_, file)| &file.lines);
        lines.flat_map(|line| [Some(line.span.comes), line.span.goes]).flatten().collect()
    }

    fn checkpoint(&self, moment: Moment) -> Checkpoint {
        let present = || self.files.iter().filter(|(_, file)| file.span.contains(moment));
        let copies = || self.copies.iter().filter(|(_, span, _)| span.contains(moment));
        let names: BTreeSet<&String> =
            present().map(|(name, _)| name).chain(copies().map(|(name, ..)| name)).collect();
        let text = |name: &str, file: &MarkedFile| {
            let exists = |module: &str| names.contains(&beside(name, &format!("{module}.rs")));
            let mut lines = file.at(moment);
            lines.retain(|line| declared_module(line).is_none_or(exists));
            let used = names_used(lines.iter().copied());
            // A trait is used without being named.
            let ever_used = names_used(file.lines.iter().map(|line| line.code.as_str()));
            let wanted = |name: &str| used.contains(name) || !ever_used.contains(name);
            joined(lines.iter().filter_map(|line| pruned(line, wanted)))
        };
        let own = present().map(|(name, file)| (name.clone(), text(name, file)));
        let files =
            own.chain(copies().map(|(name, _, text)| (name.clone(), text.clone()))).collect();
        Checkpoint { name: moment.to_string(), files }
    }
}

/// The Rust and text files in or below `folder`, by their paths from there.
pub fn rust_files(folder: &Path) -> io::Result<Files> {
    let mut files = Files::new();
    for entry in fs::read_dir(folder)? {
        let name = entry?.file_name().to_string_lossy().into_owned();
        let path = folder.join(&name);
        if path.is_dir() {
            let inside = rust_files(&path)?.into_iter();
            files.extend(inside.map(|(inner, text)| (format!("{name}/{inner}"), text)));
        } else if (name.ends_with(".rs") || name.ends_with(".txt")) && !name.starts_with('.') {
            files.insert(name, fs::read_to_string(path)?);
        }
    }
    Ok(files)
}

/// `text`, with the value of each constant of the `last` version where `$NAME` stands.
fn with_values(text: &str, last: &str) -> String {
    let value = |text: String, line: &str| {
        let constant = line.strip_prefix("const ").and_then(|rest| rest.strip_suffix(';'));
        match constant.and_then(|rest| rest.split_once(':').zip(rest.split_once(" = "))) {
            Some(((name, _), (_, value))) => text.replace(&format!("${name}"), value),
            None => text,
        }
    };
    last.lines().fold(text.to_owned(), value)
}

/// The path of the file called `name` in the folder that has the file at `path`.
fn beside(path: &str, name: &str) -> String {
    path.rsplit_once('/').map_or(name.to_owned(), |(folder, _)| format!("{folder}/{name}"))
}

fn declared_module(line: &str) -> Option<&str> {
    line.trim_start_matches("pub ").strip_prefix("mod ")?.strip_suffix(';')
}

/// The lines as a file, with no blank one at an end of the file or of a block, or beside another.
fn joined(lines: impl Iterator<Item = String>) -> String {
    let (mut text, mut follows_a_blank) = (String::new(), false);
    for line in lines {
        let is_at_an_end = text.is_empty() || text.ends_with("{\n") || line.trim() == "}";
        if !line.is_empty() {
            text.extend([if follows_a_blank && !is_at_an_end { "\n" } else { "" }, &line, "\n"]);
        }
        follows_a_blank = line.is_empty();
    }
    text
}
