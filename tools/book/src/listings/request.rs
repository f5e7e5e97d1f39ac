//! What a page asks of a listing or an excerpt.

use anyhow::{Result, bail};

/// As in `6d picker Picker toggle`.
pub struct Request<'a> {
    pub checkpoint: &'a str,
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
        Ok(Request { checkpoint, file: format!("{module}.rs"), items: items.to_vec() })
    }
}
