//! Pictures are generated and described, every page is listed, and the README's links are alive.
//!
//! The links inside the book are followed once it is built, in `tools/book/tests/site.rs`.

use crate::page::{Page, assert_no_faults};
use test_support::project_path;

/// A link or a picture.
struct Link {
    text: String,
    target: String,
    is_picture: bool,
}

fn links(page: &Page) -> Vec<Link> {
    let lines = page.prose();
    // Every other piece between backticks is code, where `a[i](x)` is no link.
    let without_code = |line: &String| line.split('`').step_by(2).collect::<Vec<_>>().join("code");
    let prose = lines.iter().map(without_code).collect::<Vec<_>>().join("\n");

    let inline = prose.match_indices("](").filter_map(|(at, _)| {
        let (before, text) = prose[..at].rsplit_once('[')?;
        let target = prose[at + 2..].split([')', ' ']).next()?;
        Some((text, target, before.ends_with('!')))
    });
    let defined = prose.lines().filter_map(|line| line.strip_prefix('[')?.split_once("]: "));
    let all = inline.chain(defined.map(|(text, target)| (text, target, false)));
    all.map(|(text, target, is_picture)| Link {
        text: text.into(),
        target: target.into(),
        is_picture,
    })
    .collect()
}

/// The fragments that mdBook gives to a page's headings.
fn fragments(page: &Page) -> Vec<String> {
    let fragment = |line: &String| {
        let title = line.strip_prefix('#')?.trim_start_matches('#').trim().to_lowercase();
        let kept = title.chars().filter(|&c| c.is_alphanumeric() || " -_".contains(c));
        Some(kept.collect::<String>().replace(' ', "-"))
    };
    page.prose().iter().filter_map(fragment).collect()
}

fn picture_fault(Link { text, target, .. }: &Link) -> Option<String> {
    if !["generated/", "screenshots/"].iter().any(|folder| target.contains(folder)) {
        return Some(format!("the picture {target} is not made by the code"));
    }
    let is_described = text.split_whitespace().count() >= 3;
    (!is_described).then(|| format!("the picture {target} needs alt text that describes it"))
}

fn picture_faults(page: &Page) -> Vec<String> {
    let raw = ["<img", "<pre"].into_iter().filter(|tag| page.text.contains(tag));
    let raw = raw.map(|tag| format!("{tag}> escapes these checks: write it in Markdown"));
    links(page).iter().filter(|link| link.is_picture).filter_map(picture_fault).chain(raw).collect()
}

fn dead_links(page: &Page) -> Vec<String> {
    let is_dead = |Link { target, .. }: &Link| {
        let (file, fragment) = target.split_once('#').unwrap_or((target, ""));
        let path = if file.is_empty() { page.path.clone() } else { page.resolve(file) };
        let has_fragment = || fragments(&Page::read(&path)).contains(&fragment.to_owned());
        !(target.contains("://") || path.exists() && (fragment.is_empty() || has_fragment()))
    };
    let dead = links(page).into_iter().filter(is_dead);
    dead.map(|link| format!("the link to {} is dead", link.target)).collect()
}

#[test]
fn every_picture_is_made_by_the_code_and_described() {
    let mut pages = Page::all();
    pages.push(Page::read(&project_path("README.md")));
    assert_no_faults(&pages, picture_faults);
}

#[test]
fn every_link_outside_the_book_leads_somewhere() {
    let pages = ["README.md", "CONTRIBUTING.md"].map(|name| Page::read(&project_path(name)));
    assert_no_faults(&pages, dead_links);
}

#[test]
fn every_page_is_in_the_summary() {
    let summary = Page::read(&project_path("book/src/SUMMARY.md"));
    let listed: Vec<_> = links(&summary).iter().map(|link| summary.resolve(&link.target)).collect();
    for page in Page::all() {
        assert!(page.path == summary.path || listed.contains(&page.path), "{:?}", page.path);
    }
}

#[test]
fn each_kind_of_bad_link_is_noticed() {
    let faults = |text: &str| {
        let page = Page::invented(text);
        dead_links(&page).concat() + &picture_faults(&page).concat()
    };
    assert_eq!(faults("[x](SUMMARY.md#summary) `a[0](1)`"), "");
    for (text, complaint) in [
        ("[x](gone.md)", "dead"),
        ("[x]: gone.md", "dead"),
        ("[x](SUMMARY.md#gone)", "dead"),
        ("![](generated/iter1.png)", "alt text"),
        ("![A photo of cards](photo.png)", "not made by the code"),
    ] {
        assert!(faults(text).contains(complaint), "{text}");
    }
}
