//! The form of some code, without its names, spacing, comments and the text in its quotes.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};

use proc_macro2::{Delimiter, TokenStream, TokenTree};

use set_by_step_class::files::File;

/// How many tokens make a run.
const RUN: usize = 4;

/// The words that give code its form. Any other word is a name, and all names count as equal.
const KEYWORDS: [&str; 24] = [
    "as", "break", "const", "continue", "else", "enum", "false", "fn", "for", "if", "impl", "in",
    "let", "loop", "match", "mod", "mut", "return", "self", "static", "struct", "true", "use",
    "while",
];

/// Source code as its items, in an order of their own, each as the hashes of its tokens.
#[derive(Default, Hash)]
pub struct CodeFingerprint(Vec<Vec<u64>>);

impl CodeFingerprint {
    /// It is `None` if the brackets or the quotes do not pair.
    pub fn of(files: &[File]) -> Option<CodeFingerprint> {
        let mut items = Vec::new();
        for (path, bytes) in
            files.iter().filter(|(path, _)| path.extension() == Some("rs".as_ref()))
        {
            let tokens: TokenStream = String::from_utf8_lossy(bytes).parse().ok()?;
            let mut trees = tokens.into_iter().peekable();
            while trees.peek().is_some() {
                let item = next_item(&mut trees);
                // No check runs an exercise's `main`, so it is the easiest thing to change.
                let is_main = item
                    .windows(2)
                    .any(|pair| is_word(&pair[0], "fn") && is_word(&pair[1], "main"));
                if !(is_main && path.starts_with("exercises")) {
                    items.push(flattened(item));
                }
            }
        }
        items.retain(|item| !item.is_empty());
        items.sort();
        Some(CodeFingerprint(items))
    }

    /// A run for nearly every token: that token, and the next few.
    pub fn runs(&self) -> impl Iterator<Item = &[u64]> {
        self.0.iter().flat_map(|item| item.windows(RUN))
    }

    /// How many runs would have to be added or taken away to make it `other`.
    pub fn distance(&self, other: &CodeFingerprint) -> usize {
        let mut surplus: HashMap<&[u64], isize> = HashMap::new();
        self.runs().for_each(|run| *surplus.entry(run).or_default() += 1);
        other.runs().for_each(|run| *surplus.entry(run).or_default() -= 1);
        surplus.values().map(|count| count.unsigned_abs()).sum()
    }

    /// A number that differs between fingerprints that do.
    pub fn digest(&self) -> u64 {
        hash(self)
    }
}

/// An item ends with a block or a semicolon.
fn next_item(trees: &mut dyn Iterator<Item = TokenTree>) -> Vec<TokenTree> {
    let mut item = Vec::new();
    for tree in trees {
        let is_last = is_punct(&tree, ';') || is_group(&tree, Delimiter::Brace);
        item.push(tree);
        if is_last {
            break;
        }
    }
    item
}

/// The tokens in order, without attributes (a doc comment is one) and the commas that rustfmt
/// adds. It keeps a stack of its own, since an answer may nest as deep as it likes.
fn flattened(mut waiting: Vec<TokenTree>) -> Vec<u64> {
    waiting.reverse();
    let mut hashes = Vec::new();
    while let Some(tree) = waiting.pop() {
        match tree {
            _ if is_punct(&tree, '#') => {
                waiting.pop_if(|next| is_punct(next, '!'));
                waiting.pop_if(|next| is_group(next, Delimiter::Bracket));
            }
            _ if is_punct(&tree, ',') || is_word(&tree, "pub") => {}
            TokenTree::Group(group) => {
                hashes.push(hash(group.delimiter() as u8));
                let inside: Vec<TokenTree> = group.stream().into_iter().collect();
                waiting.extend(inside.into_iter().rev());
            }
            TokenTree::Ident(word) if !KEYWORDS.iter().any(|keyword| word == keyword) => {
                hashes.push(hash("a name"));
            }
            TokenTree::Literal(text) if text.to_string().ends_with('"') => {
                hashes.push(hash("a string"));
            }
            other => hashes.push(hash(other.to_string())),
        }
    }
    hashes
}

fn is_punct(tree: &TokenTree, sign: char) -> bool {
    matches!(tree, TokenTree::Punct(punct) if punct.as_char() == sign)
}

fn is_word(tree: &TokenTree, word: &str) -> bool {
    matches!(tree, TokenTree::Ident(ident) if ident == word)
}

fn is_group(tree: &TokenTree, delimiter: Delimiter) -> bool {
    matches!(tree, TokenTree::Group(group) if group.delimiter() == delimiter)
}

fn hash(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}
