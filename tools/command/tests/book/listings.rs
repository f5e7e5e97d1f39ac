//! Listings and outputs are included, never pasted. mdBook itself overlooks a missing include.

use crate::page::{Block, Include, Page, assert_no_faults, read_text};

/// The folders whose Rust files cargo compiles.
const COMPILED: &[&str] =
    &["src/", "examples/", "tests/", "tools/", "benches/", "book/figures/", "book/exercises/"];

fn faults(page: &Page) -> Vec<String> {
    let includes = page.text.lines().filter_map(Include::on);
    let broken = includes.filter_map(|include| include_fault(page, &include));
    broken.chain(page.blocks().iter().filter_map(block_fault)).collect()
}

fn include_fault(page: &Page, include: &Include) -> Option<String> {
    let Some(source) = read_text(&page.resolve(include.path)) else {
        return Some(format!("the included file {} is missing", include.path));
    };
    let anchor = include.anchor?;
    let count = |marker: &str| {
        let names = source.lines().filter_map(|line| Some(line.split_once(marker)?.1));
        names.filter(|name| name.split_whitespace().next() == Some(anchor)).count()
    };
    (count("ANCHOR:") != 1 || count("ANCHOR_END:") != 1)
        .then(|| format!("{} needs one start and one end of the anchor {anchor}", include.path))
}

fn block_fault(block: &Block) -> Option<String> {
    let first = block.lines.first().unwrap_or(&"");
    // Commands are what the reader types, so they are the one thing written in the page.
    if matches!(block.language, "sh" | "powershell") {
        return None;
    }
    let include = match Include::on(first) {
        Some(include) if block.lines.len() == 1 && first.starts_with("{{") => include,
        _ => return Some(format!("the block that starts with `{first}` is pasted, not included")),
    };
    if !block.language.starts_with("rust") && !include.path.ends_with(".rs") {
        return None;
    }

    let file = match include.path.strip_prefix("../../") {
        Some(file) => file.to_owned(),
        None => include.path.replacen("../", "book/", 1),
    };
    // In a chapter that is typed along with, the reader has to be told what to leave out.
    let is_aside = file.starts_with("book/figures/steps/");
    let remark = if is_aside { " <i>not part of your program</i>" } else { "" };
    let caption = format!("<p class=\"file\">{file}{remark}</p>");
    if include.anchor.is_none() || !COMPILED.iter().any(|folder| file.starts_with(folder)) {
        Some(format!("the listing {first} has to come from compiled source, by an anchor"))
    } else {
        (block.caption != caption).then(|| format!("the listing {first} needs {caption} above it"))
    }
}

#[test]
fn every_listing_is_included_by_anchor_and_names_its_file() {
    assert_no_faults(&Page::all(), faults);
}

#[test]
fn each_kind_of_drift_is_noticed() {
    let listing = |caption: &str, body: &str| {
        faults(&Page::invented(&format!("<p class=\"file\">{caption}</p>\n\n```rust\n{body}\n```")))
    };
    let file = "src/raster/ink.rs";
    assert_eq!(listing(file, "{{#include ../../src/raster/ink.rs:blend}}"), [""; 0]);
    for (caption, body, complaint) in [
        (file, "fn main() {}", "pasted"),
        (file, "{{#include ../../src/raster/ink.rs:blend}}\nfn main() {}", "pasted"),
        (file, "{{#include ../../src/raster/ink.rs:blen}}", "the anchor blen"),
        (file, "{{#include ../../src/raster/ink.rs}}", "by an anchor"),
        ("src/gone.rs", "{{#include ../../src/gone.rs:blend}}", "missing"),
        ("src/lib.rs", "{{#include ../../src/raster/ink.rs:blend}}", "above it"),
    ] {
        assert!(listing(caption, body).concat().contains(complaint), "{body}");
    }
}
