//! What an answer may not do, though it compiles.
//!
//! Both rules are judged by what rustc reports that it did, so no alias or macro hides a breach,
//! and no comment or namesake is taken for one.

use std::path::Path;

use crate::files::{self, File};
use set_by_step_referee::stop::Stop;
use set_by_step_referee::text::tidy_path;
use set_by_step_referee::verdict::{Status, Verdict};

/// Refuses an answer that took in any file but its `own`, by `#[path]` or an `include` macro.
/// `dep_info` is the file in which rustc has listed what it read.
pub fn reads_only(own: &[File], dep_info: &Path) -> Result<(), Stop> {
    let own: Vec<String> = own.iter().map(|(path, _)| tidy_path(&path.to_string_lossy())).collect();
    // It is a Makefile, in which each file that was read has a rule with nothing after its colon.
    let makefile = files::read_if_there(dep_info)?.unwrap_or_default();
    let makefile = String::from_utf8_lossy(&makefile);
    let read = makefile.lines().filter(|line| !line.starts_with('#'));
    let mut read = read.filter_map(|line| line.strip_suffix(':'));
    match read.find(|path| !own.contains(&tidy_path(&path.replace("\\ ", " ")))) {
        None => Ok(()),
        Some(_) => Err(not_allowed(
            "It takes in a file from outside its project.\nKeep the whole answer in there, and give each path from the file that names it.",
        ).into()),
    }
}

/// Refuses a program that calls any of the library's `forbidden` functions, or a method of a
/// forbidden type. `llvm_ir` is the code that rustc has written for one of its crates.
pub fn does_without(forbidden: &[String], llvm_ir: &str) -> Result<(), Verdict> {
    // Each function that the code needs has its full name in a comment.
    let mut functions = llvm_ir.lines().filter_map(|line| line.strip_prefix("; "));
    match functions.find_map(|function| forbidden.iter().find(|name| is_called(function, name))) {
        None => Ok(()),
        Some(name) => Err(not_allowed(&format!(
            "It uses the library's `{name}`.\nThis exercise is to be done without that."
        ))),
    }
}

/// Whether `function`, as in `<set_by_step::stage::chance::Dice>::shuffle::<u8>`, is the library's
/// `name`, as in `Dice::shuffle`, or belongs to it.
fn is_called(function: &str, name: &str) -> bool {
    let is_in_a_word = |c: char| c.is_alphanumeric() || c == '_';
    // What follows `::<` or ` as ` says which types it is for, and not which function it is.
    let path = function.split("::<").next().and_then(|path| path.split(" as ").next());
    let words = path.unwrap_or_default().split(|c| !is_in_a_word(c));
    let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
    let name: Vec<&str> = name.split("::").collect();
    words.first() == Some(&"set_by_step") && words.windows(name.len()).any(|part| part == name)
}

fn not_allowed(detail: &str) -> Verdict {
    Verdict::new(Status::NotAllowed, detail.to_owned())
}

#[cfg(test)]
mod tests {
    use super::is_called;

    #[test]
    fn a_function_is_known_however_rustc_spells_it() {
        for (function, name, expected) in [
            ("set_by_step::set::rules::is_set", "is_set", true),
            ("set_by_step::stage::chance::Dice::shuffle", "Dice::shuffle", true),
            ("<set_by_step::stage::chance::Dice>::shuffle::<usize>", "Dice::shuffle", true),
            ("set_by_step::set::rules::Miss::of", "Miss", true),
            ("set_by_step::stage::chance::Dice::roll", "Dice::shuffle", false),
            ("answer::answer::is_set", "is_set", false),
            ("set_by_step::set::rules::is_settled", "is_set", false),
            ("core::ptr::drop_in_place<set_by_step::set::game::Game>", "Game", false),
        ] {
            assert_eq!(is_called(function, name), expected, "{function}");
        }
    }
}
