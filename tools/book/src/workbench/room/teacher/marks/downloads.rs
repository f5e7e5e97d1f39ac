//! The files that `class grade` writes, for a teacher who has only the page.

use std::env;
use std::ffi::OsString;
use std::fs;
use std::path::Path;

use axum::Json;
use base64::prelude::{BASE64_STANDARD, Engine};
use serde::Deserialize;
use serde_json::{Value, json};
use set_by_step::stage::Error;
use set_by_step_class::files::{self, cannot_read, file};
use set_by_step_command::zip;

use super::grader::Grader;
use crate::workbench::reply::Reply;
use crate::workbench::room::state::Room;

const UPLOADED: &str = "uploaded.csv";
/// The flags that the command's sentences may name, and what stands for each on the page.
const FIELDS: [(&str, &str); 4] = [
    ("--week", "“Week”"),
    ("--column", "“Column of grades”"),
    ("--comments", "“Column of comments”"),
    ("--replace", "“Replace”"),
];

#[derive(Deserialize)]
pub struct Download {
    week: usize,
    #[serde(flatten)]
    wanted: Wanted,
}

#[derive(Deserialize)]
#[serde(tag = "wanted", rename_all = "camelCase")]
enum Wanted {
    Marks,
    Feedback,
    Gradebook(Upload),
}

/// Moodle's worksheet or Canvas's export, and how to fill it in.
#[derive(Deserialize)]
struct Upload {
    name: String,
    base64: String,
    column: String,
    comments: String,
    replace: bool,
}

impl Download {
    /// Has the files written into a folder that is then thrown away, and gives them.
    pub fn make(&self, room: &Room, grader: &Grader) -> Reply {
        let (folder, week) = (files::scratch(&env::temp_dir())?, self.week);
        let (folder, mut flags) = (folder.path(), Vec::new());
        let outputs = match &self.wanted {
            Wanted::Marks => vec![("--csv", format!("week{week}.csv"))],
            Wanted::Feedback => vec![("--feedback", format!("week{week}-feedback"))],
            Wanted::Gradebook(upload) => {
                flags = upload.flags(folder)?;
                vec![
                    ("--filled", format!("gradebook-week{week}.csv")),
                    ("--return", format!("return-week{week}.zip")),
                ]
            }
        };
        for (flag, name) in &outputs {
            flags.extend([flag.into(), folder.join(name).into()]);
        }
        let in_words = |text: &str| self.for_the_page(text, folder);
        let marks = grader
            .marks(room, week, &flags)
            .map_err(|fault| Error::usage(in_words(&fault.to_string())))?;
        let files: Result<Vec<Value>, Error> =
            outputs.iter().map(|(_, name)| packed(folder, name)).collect();
        let notes = marks["notes"].as_array().into_iter().flatten().filter_map(Value::as_str);
        Ok(Json(json!({ "files": files?, "notes": notes.map(in_words).collect::<Vec<_>>() })))
    }

    /// One of the command's sentences, with the page's names for flags and files.
    fn for_the_page(&self, sentence: &str, folder: &Path) -> String {
        let Wanted::Gradebook(Upload { name, .. }) = &self.wanted else { return sentence.into() };
        let sentence =
            FIELDS.iter().fold(sentence.to_owned(), |it, (flag, field)| it.replace(flag, field));
        sentence.replace(&folder.join(UPLOADED).display().to_string(), name)
    }
}

impl Upload {
    /// Puts it in `folder`, and gives the flags that have it filled in.
    fn flags(&self, folder: &Path) -> Result<Vec<OsString>, Error> {
        let bytes = BASE64_STANDARD.decode(&self.base64);
        let bytes = bytes.map_err(|_| Error::usage("the file did not arrive whole. Try again."))?;
        files::write_all(folder, &[file(UPLOADED, bytes)])?;
        let mut flags = vec!["--gradebook".into(), folder.join(UPLOADED).into()];
        for (flag, heading) in
            [("--column", self.column.trim()), ("--comments", self.comments.trim())]
        {
            flags.extend((!heading.is_empty()).then(|| format!("{flag}={heading}").into()));
        }
        flags.extend(self.replace.then(|| "--replace".into()));
        Ok(flags)
    }
}

/// The file of this `name` in `folder`. If it is a folder itself, it goes as a zip.
fn packed(folder: &Path, name: &str) -> Result<Value, Error> {
    let path = folder.join(name);
    let (name, bytes) = match path.is_dir() {
        true => (format!("{name}.zip"), zip::pack(&files::read_all(&path)?)?),
        false => (name.to_owned(), fs::read(&path).map_err(cannot_read(&path))?),
    };
    Ok(json!({ "name": name, "base64": BASE64_STANDARD.encode(bytes) }))
}
