//! Everything in `book/src/generated` is what the code produces today.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::{env, fs, iter, thread};

use set_by_step::raster::Canvas;

use crate::figures::{self, Content, Figure};
use crate::page::{Page, files_in, read_text};
use test_support::{project_path, save_difference};

/// Says how the figure's file is stale, if it is. Under `cargo refresh-book`, rewrites it instead.
fn check(figure: &Figure) -> Option<String> {
    let name = &figure.file;
    let path = project_path("book/src/generated").join(name);
    let content = (figure.make)();
    let fault = match &content {
        Content::Text(text) => {
            (read_text(&path).as_ref() != Some(text)).then(|| format!("{name} is stale or missing"))
        }
        Content::Printout { pdf, .. } => {
            let is_fresh = fs::read(&path).is_ok_and(|stored| stored == *pdf);
            (!is_fresh || !path.with_extension("png").exists()).then(|| format!("{name} is stale"))
        }
        Content::Picture(picture) => {
            match fs::read(&path).ok().and_then(|f| Canvas::from_png(&f)) {
                Some(stored) => save_difference(name.trim_end_matches(".png"), picture, &stored),
                None => Some(format!("{name} is missing or damaged")),
            }
        }
    };
    if fault.is_none() || env::var_os("REFRESH_BOOK").is_none() {
        return fault;
    }
    match content {
        Content::Text(text) => fs::write(path, text).unwrap(),
        Content::Picture(picture) => fs::write(path, picture.to_png()).unwrap(),
        Content::Printout { pdf, preview } => {
            fs::write(&path, pdf).unwrap();
            fs::write(path.with_extension("png"), preview(&path).to_png()).unwrap();
        }
    }
    None
}

#[test]
fn every_figure_is_fresh() {
    // While working on a few figures, FIGURES=iter3 leaves out those with other names.
    let only = env::var("FIGURES").unwrap_or_default();
    let next = AtomicUsize::new(0);
    let take_turns = || -> Vec<String> {
        let mut figures = figures::all();
        figures.retain(|figure| figure.file.contains(&only));
        let taken = iter::from_fn(|| figures.get(next.fetch_add(1, Ordering::Relaxed)));
        taken.filter_map(check).collect()
    };
    let faults: Vec<String> = thread::scope(|scope| {
        let cores = thread::available_parallelism().map_or(1, usize::from);
        let threads: Vec<_> = (0..cores).map(|_| scope.spawn(take_turns)).collect();
        threads.into_iter().flat_map(|thread| thread.join().unwrap()).collect()
    });
    assert!(faults.is_empty(), "{}\nIf that is intended: cargo refresh-book", faults.join("\n"));
}

#[test]
fn every_generated_file_has_a_maker_and_a_reader() {
    let figures = figures::all();
    let mut pages = Page::all();
    pages.push(Page::read(&project_path("README.md")));
    let text: String = pages.iter().map(|page| page.prose().concat() + &page.text).collect();
    for path in files_in("book/src/generated") {
        let name = path.file_name().unwrap().to_str().unwrap();
        let pdf = name.replace(".png", ".pdf");
        let makers = figures.iter().filter(|figure| [name, &pdf].contains(&&*figure.file)).count();
        assert_eq!(makers, 1, "{name} needs exactly one maker in book/figures");
        // The preprocessor puts each exercise's pictures in its chapter's list.
        let is_shown = name.starts_with("exercise-") || text.contains(&format!("generated/{name}"));
        assert!(is_shown, "no page shows {name}");
    }
}
