//! An exercise's checks are ordinary tests. This finds them among the tokens of their file.

use proc_macro2::{Delimiter, Group, TokenStream, TokenTree};

use crate::course::embedded;
use crate::files::{File, file};

/// What all the checks share, as it lies in a student's project.
pub fn kit_files() -> Vec<File> {
    let copy = |path: &str| file(path.trim_start_matches("book/exercises/"), embedded::text(path));
    embedded::paths_in("book/exercises/checks/kit").map(copy).collect()
}

/// The name of each `#[test]` function in `text`. A test that marking could not run as
/// `cargo test` does is refused, and never left out.
pub fn names(text: &str) -> Result<Vec<String>, String> {
    let stream: TokenStream =
        text.parse().map_err(|_| "a bracket or a quotation mark is not closed.")?;
    let tokens: Vec<TokenTree> = stream.into_iter().collect();
    let (mut names, mut is_test) = (Vec::new(), false);
    for pair in tokens.windows(2) {
        match (attribute(pair).as_deref(), pair) {
            (Some("test"), _) => is_test = true,
            (Some(name @ ("ignore" | "should_panic")), _) => {
                return Err(format!("a check cannot be marked #[{name}]. Take that away."));
            }
            (_, [TokenTree::Ident(word), TokenTree::Ident(name)]) if is_test && word == "fn" => {
                names.push(name.to_string());
                is_test = false;
            }
            (_, [_, inner]) if holds_a_test(inner) => {
                return Err("a #[test] is inside something else. Move it to the top level.".into());
            }
            _ => {}
        }
    }
    if names.is_empty() { Err("there is no #[test] function. Add one.".into()) } else { Ok(names) }
}

/// Whether `code` has a `#[test]` anywhere.
pub fn has_a_test(code: &str) -> bool {
    code.parse().is_ok_and(|tokens| holds_a_test(&Group::new(Delimiter::None, tokens).into()))
}

/// The name of the attribute that these two tokens make, if they make one.
fn attribute(pair: &[TokenTree]) -> Option<String> {
    let [TokenTree::Punct(hash), TokenTree::Group(group)] = pair else { return None };
    let is_attribute = hash.as_char() == '#' && group.delimiter() == Delimiter::Bracket;
    group.stream().into_iter().next().filter(|_| is_attribute).map(|name| name.to_string())
}

fn holds_a_test(token: &TokenTree) -> bool {
    let TokenTree::Group(group) = token else { return false };
    let tokens: Vec<TokenTree> = group.stream().into_iter().collect();
    tokens.windows(2).any(|pair| attribute(pair).is_some_and(|name| name == "test"))
        || tokens.iter().any(holds_a_test)
}

#[cfg(test)]
mod tests {
    use super::names;

    #[test]
    fn a_check_is_found_however_it_is_laid_out() {
        let text = "#[test]\n#[allow(unused)]\n/// Words.\npub fn one() {}\n\
                    // #[test]\nfn helper() { \"#[test]\nfn quoted() {}\"; }\n\
                    #[rustfmt::skip] #[test] fn two () {}";
        assert_eq!(names(text).unwrap(), ["one", "two"]);
    }

    #[test]
    fn a_check_that_would_be_left_out_is_refused() {
        for (text, cure) in [
            ("#[test] fn one() {} mod more { #[test] fn two() {} }", "top level"),
            ("#[test] #[should_panic] fn one() {}", "should_panic"),
            ("#[ignore = \"slow\"] #[test] fn one() {}", "ignore"),
            ("fn one() {}", "no #[test]"),
            ("#[test] fn one() {", "not closed"),
        ] {
            assert!(names(text).unwrap_err().contains(cure), "{text}");
        }
    }
}
