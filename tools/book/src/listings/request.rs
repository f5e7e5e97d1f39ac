//! What a page asks of a listing or an excerpt.

use anyhow::{Result, bail};

/// As in `6d picker Picker toggle`.
pub struct Request<'a> {
    pub checkpoint: &'a str,
    /// Such as `src/picker.rs`. A page may also ask for `font.txt` or `tests/area`.
    pub file: String,
    /// `use` is the file's head, and `Card.new` tells two `new`s apart.
    pub items: Vec<&'a str>,
}

impl Request<'_> {
    pub fn parse(asked: &str) -> Result<Request<'_>> {
        let [checkpoint, module, items @ ..] = &asked.split_whitespace().collect::<Vec<_>>()[..]
        else {
            bail!("it has to name a checkpoint and a module, as in `6d picker`");
        };
        let folder = if module.contains('/') { "" } else { "src/" };
        let ending = if module.contains('.') { "" } else { ".rs" };
        Ok(Request { checkpoint, file: format!("{folder}{module}{ending}"), items: items.to_vec() })
    }
}

/// What a page calls `file`.
pub fn module_of(file: &str) -> &str {
    file.trim_start_matches("src/").trim_end_matches(".rs")
}
