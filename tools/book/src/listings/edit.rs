//! One file on its way from a checkpoint to the next, an item at a time.

use std::collections::BTreeMap;

use anyhow::{Result, bail, ensure};
use set_by_step_class::course::program::Files;

use super::diff::align;
use super::hunk::{Hunk, Line, hunks};
use super::items::{Item, Role, items_of};

/// An edit for each file that differs.
pub fn edits(old: &Files, new: &Files) -> BTreeMap<String, Edit> {
    let changed = old.keys().chain(new.keys()).filter(|&file| old.get(file) != new.get(file));
    let edit = |file: &String| {
        let [old, new] = [old, new].map(|files| files.get(file).map_or("", String::as_str));
        (file.clone(), Edit::new(old, new))
    };
    changed.map(edit).collect()
}

/// Two versions of a file, and how much of the new one the reader has been shown.
pub struct Edit {
    slots: Vec<Slot>,
}

/// An item's place in the file. One side is `None` if the item comes or goes.
struct Slot {
    old: Option<Item>,
    new: Option<Item>,
    is_shown: bool,
}

impl Slot {
    /// What the reader has here at the moment.
    fn current(&self) -> Option<&Item> {
        if self.is_shown { self.new.as_ref() } else { self.old.as_ref() }
    }

    fn either(&self) -> &Item {
        self.new.as_ref().or(self.old.as_ref()).expect("a slot has at least one side")
    }
}

impl Edit {
    /// A file that does not exist is given as an empty one.
    pub fn new(old: &str, new: &str) -> Edit {
        let (old, new) = (items_of(old), items_of(new));
        let slot = |(old, new): (Option<&Item>, Option<&Item>)| Slot {
            is_shown: old.map(|item| &item.lines) == new.map(|item| &item.lines),
            old: old.cloned(),
            new: new.cloned(),
        };
        Edit { slots: align(&old, &new, Item::identity).into_iter().map(slot).collect() }
    }

    pub fn is_shown(&self) -> bool {
        self.slots.iter().all(|slot| slot.is_shown)
    }

    /// The names of the items whose changes the reader has yet to see.
    pub fn unshown(&self) -> Vec<&str> {
        let items = self.slots.iter().filter(|slot| !slot.is_shown).map(Slot::either);
        items.filter(|item| !item.is_frame()).map(|item| item.name.as_str()).collect()
    }

    /// Makes the changes to the items with these names, or to all the rest if there are none.
    pub fn show(&mut self, names: &[&str]) -> Result<Vec<Hunk>> {
        ensure!(!self.is_shown(), "all of its changes have been shown");
        let is_waiting = |slot: &Slot, name: &str| !slot.is_shown && slot.either().answers_to(name);
        if let Some(name) = names.iter().find(|n| !self.slots.iter().any(|s| is_waiting(s, n))) {
            bail!("{name} is not among the changes left: {:?}", self.unshown());
        }

        let before = self.lines();
        for slot in &mut self.slots {
            slot.is_shown |= names.is_empty() || names.iter().any(|name| is_waiting(slot, name));
        }
        self.show_frames();
        Ok(hunks(&before, &self.lines()))
    }

    /// An `impl` comes with its first method, and goes with its last.
    fn show_frames(&mut self) {
        let methods = self.slots.iter().filter_map(Slot::current).filter(|item| !item.is_frame());
        let in_use: Vec<Option<String>> = methods.map(|item| item.block.clone()).collect();
        for slot in self.slots.iter_mut().filter(|slot| slot.either().is_frame()) {
            slot.is_shown |= in_use.contains(&slot.either().block) == slot.new.is_some();
        }
    }

    /// The file as the reader has it at the moment.
    fn lines(&self) -> Vec<Line> {
        let (mut lines, mut previous) = (Vec::new(), None);
        for (slot, item) in self.slots.iter().map(Slot::current).enumerate() {
            let Some(item) = item else { continue };
            let gap = previous.is_some_and(|previous| self.has_gap(previous, slot));
            let texts = gap.then_some("").into_iter().chain(item.lines.iter().map(String::as_str));
            lines.extend(texts.map(|text| Line::new(text, slot, item)));
            previous = Some(slot);
        }
        lines
    }

    /// Whether a blank line parts two items that are neighbours at the moment. They may be so in
    /// neither version of the file.
    fn has_gap(&self, upper: usize, lower: usize) -> bool {
        let gap_in = |side: fn(&Slot) -> &Option<Item>| {
            let above = self.slots[..lower].iter().rposition(|slot| side(slot).is_some());
            let item = side(&self.slots[lower]).as_ref().filter(|_| above == Some(upper));
            item.map(|item| item.follows_a_blank_line)
        };
        let roles = [upper, lower].map(|slot| self.slots[slot].either().role);
        let usual = roles[0] != Role::Opening && roles[1] != Role::Closing;
        gap_in(|slot| &slot.new).or(gap_in(|slot| &slot.old)).unwrap_or(usual)
    }
}
