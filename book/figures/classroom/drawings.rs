//! What the solution of each drawing exercise draws. The book shows it, and the checks compare
//! a student's picture with it. Where there is a bug to see, the book shows that too.

#![allow(dead_code, reason = "nothing here calls an exercise's main")]

use std::fs;

use set_by_step::raster::{Canvas, Ink, Point, Rect, Size, point};
use set_by_step::testing::{picture, pixel_at};

use crate::figures::Figure;
use crate::support::{Project, exercise_notes};

type Drawing = (&'static str, Size, fn(&mut Canvas));

// `DRAWINGS`, and a module for each: every exercise whose checks compare a picture.
include!(concat!(env!("OUT_DIR"), "/drawings.rs"));

pub fn figures() -> Vec<Figure> {
    let solved = |&(id, size, draw): &Drawing| {
        Figure::picture(&format!("exercise-{id}"), move || picture(size, draw))
    };
    let faulty = |&(id, size, _): &Drawing| {
        Figure::picture(&format!("exercise-{id}-fault"), move || as_handed_out(id, size))
    };
    let has_a_bug_to_see = |(id, ..): &&Drawing| !exercise_notes(id, "THE BUG SHOWS").is_empty();
    DRAWINGS
        .iter()
        .map(solved)
        .chain(DRAWINGS.iter().filter(has_a_bug_to_see).map(faulty))
        .collect()
}

/// What an exercise draws before it is touched: the first of the three panels of its difference.
fn as_handed_out(id: &str, size: Size) -> Canvas {
    const PANEL: Point = point(16.0, 44.0);
    let project = Project::made_with(&["--only", id]);
    project.class(&format!("check {id}")).output();
    let png = fs::read(project.path(&format!("differences/{id}.png"))).unwrap();
    let panels = Canvas::from_png(&png).unwrap();

    picture(size, |canvas| {
        for y in (0..canvas.height()).map(|y| y as f32) {
            for x in (0..canvas.width()).map(|x| x as f32) {
                let ink = Ink::rgb(pixel_at(&panels, PANEL + point(x, y)));
                canvas.fill(&Rect::new(x, y, 1.0, 1.0), ink);
            }
        }
    })
}
