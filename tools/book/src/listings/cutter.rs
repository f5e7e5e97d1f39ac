//! Goes through the checkpoints as the chapters do, and sees that they show every change.

use std::collections::BTreeMap;

use anyhow::{Context, Result, bail, ensure};
use set_by_step_class::course::program::{Checkpoint, Files};

use super::edit::{Edit, edits};
use super::request::{Request, module_of};
use super::{html, pages};

/// How far the listings have brought a reader who types them in.
pub struct Cutter<'a> {
    /// The checkpoint that the reader is working towards, and those after it.
    ahead: &'a [Checkpoint],
    /// What that checkpoint does to each file.
    edits: BTreeMap<String, Edit>,
}

impl Cutter<'_> {
    /// Starts with a reader who has the first of `history`.
    pub fn new(history: &[Checkpoint]) -> Cutter<'_> {
        Cutter { ahead: history, edits: BTreeMap::new() }
    }

    /// The next listing of the book, as HTML.
    pub fn show(&mut self, request: &Request) -> Result<String> {
        let Request { checkpoint, file, items } = request;
        self.go_to(checkpoint)?;
        let edit =
            self.edits.get_mut(file).with_context(|| format!("{file} does not change there"))?;
        let link = pages::link_to(file, self.ahead).map(|link| format!("listings/{link}"));
        Ok(html::listing(checkpoint, file, link, &edit.show(items)?))
    }

    /// A list of the files that come to `checkpoint` just as they are in `other`, in Markdown.
    pub fn show_copies(&mut self, checkpoint: &str, other: &Files) -> Result<String> {
        self.go_to(checkpoint)?;
        let mut list = String::new();
        for (file, text) in &self.ahead[0].files {
            if other.get(file) == Some(text) && self.edits.remove(file).is_some() {
                let link = pages::link_to(file, self.ahead).unwrap_or_default();
                list += &format!("- [`{file}`](listings/{link})\n");
            }
        }
        ensure!(!list.is_empty(), "no file is copied there");
        Ok(list)
    }

    /// Fails unless the reader now has the finished program.
    pub fn finish(mut self) -> Result<()> {
        while self.ahead.len() > 1 {
            self.go_on()?;
        }
        self.all_is_shown()
    }

    fn go_to(&mut self, checkpoint: &str) -> Result<()> {
        let distance = self.ahead.iter().position(|other| other.name == checkpoint);
        let distance = distance.context("it is out of order, or there is no such checkpoint")?;
        (0..distance).try_for_each(|_| self.go_on())
    }

    fn go_on(&mut self) -> Result<()> {
        self.all_is_shown()?;
        let [reached, next, ..] = self.ahead else { bail!("the program is finished") };
        self.edits = edits(&reached.files, &next.files);
        self.ahead = &self.ahead[1..];
        Ok(())
    }

    fn all_is_shown(&self) -> Result<()> {
        for (file, edit) in &self.edits {
            ensure!(
                edit.is_shown(),
                "chapter {} leaves out {}. Add {{{{#listing {} {}}}}}",
                self.ahead[0].step(),
                edit.unshown().join(", "),
                self.ahead[0].name,
                module_of(file),
            );
        }
        Ok(())
    }
}
