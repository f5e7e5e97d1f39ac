//! The book's program at each of its checkpoints, as a learner has it in `src`.

use std::sync::LazyLock;

use super::checkpoints::{Checkpoint, Files, history};
use super::embedded;
use crate::files::{File, file};

/// The files of `book/program`, with their marks.
fn sources() -> Files {
    const FOLDER: &str = "book/program/";
    let source = |path: &str| (path[FOLDER.len()..].to_owned(), embedded::text(path));
    embedded::paths_in(FOLDER).map(source).collect()
}

/// The program at a checkpoint such as `6c`, with paths such as `src/main.rs`.
pub fn at(checkpoint: &str) -> Option<Vec<File>> {
    static HISTORY: LazyLock<Vec<Checkpoint>> =
        LazyLock::new(|| history(&sources()).expect("the tests read every mark"));

    let files = &HISTORY.iter().find(|other| other.name == checkpoint)?.files;
    Some(files.iter().map(|(name, text)| file(format!("src/{name}"), text.clone())).collect())
}

/// The program at the end of `step`. Step 0 is the blank program.
pub fn program(step: usize) -> Vec<File> {
    at(&step.to_string()).expect("the steps go from 0 to 9")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(source: &str) -> Result<Vec<String>, String> {
        let history = history(&Files::from([("a.rs".into(), source.into())]))?;
        let shown =
            |at: Checkpoint| format!("{}: {}", at.name, at.files.into_values().collect::<String>());
        Ok(history.into_iter().map(shown).collect())
    }

    #[test]
    fn a_line_is_there_from_its_first_checkpoint_until_its_second() {
        let source =
            "/* $N = 7 */\n/*  0..1  */ a($N);\n\n                 b\n/* 1a..   */ c($N);\n";
        let expected = ["0: a(7);\n\n    b\n", "1a: a(7);\n\n    b\nc(7);\n", "1: c(7);\n"];
        assert_eq!(read(source).unwrap(), expected);
        assert_eq!(read(&source.replace('\n', "\r\n")).unwrap(), expected);
    }

    #[test]
    fn a_bad_mark_is_named_by_its_line() {
        for (line, complaint) in [
            ("let a = 1;", "the margin has to be blank"),
            ("/* 1a.. */ a();", "the margin has to be blank"),
            ("/* 1A..   */ a();", "the margin has to be blank"),
            ("/*  6..6a */ a();", "a line has to come before it goes"),
        ] {
            let fault = read(&format!("/*  0..   */\n{line}")).unwrap_err();
            assert!(fault.starts_with(&format!("book/program/a.rs:2: {complaint}")), "{fault}");
        }
        assert!(read("             a();").unwrap_err().contains("needs a mark"));
    }
}
