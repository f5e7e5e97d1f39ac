//! Cuts a file's imports down to the names that it uses, so that they need few marks.

use std::collections::BTreeSet;

/// The names that `lines` could have imported. One in lower case counts only as a function, a
/// macro or a module, since a variable may be called the same.
pub fn names_used<'a>(lines: impl Iterator<Item = &'a str>) -> BTreeSet<&'a str> {
    let is_in_a_name = |c: char| c.is_alphanumeric() || c == '_';
    let mut names = BTreeSet::new();
    for line in lines.filter(|line| !line.starts_with("use ") && !line.trim().starts_with("//")) {
        let mut rest = line;
        while let Some(start) = rest.find(is_in_a_name) {
            let (before, from_here) = rest.split_at(start);
            let length = from_here.find(|c| !is_in_a_name(c)).unwrap_or(from_here.len());
            let name;
            (name, rest) = from_here.split_at(length);
            let is_qualified =
                before.ends_with("::") || before.ends_with('.') && !before.ends_with("..");
            let is_a_variable = name.starts_with(char::is_lowercase)
                && !(rest.starts_with(['(', '!']) || rest.starts_with("::"));
            names.extend((!is_qualified && !is_a_variable).then_some(name));
        }
    }
    names
}

/// `line` with only the names that are `wanted`, or nothing if it is an import and none is.
pub fn pruned(line: &str, wanted: impl Fn(&str) -> bool) -> Option<String> {
    let import = line.strip_prefix("use ").and_then(|rest| rest.strip_suffix(';'));
    let Some((path, list)) = import.and_then(|import| import.rsplit_once("::")) else {
        return Some(line.to_owned());
    };
    let module = path.rsplit("::").next().unwrap_or(path);
    let mut names: Vec<&str> = list.trim_matches(['{', '}']).split(", ").collect();
    names.retain(|&name| wanted(if name == "self" { module } else { name }));
    match names[..] {
        [] => None,
        ["self"] => Some(format!("use {path};")),
        [name] => Some(format!("use {path}::{name};")),
        _ => Some(format!("use {path}::{{{}}};", names.join(", "))),
    }
}
