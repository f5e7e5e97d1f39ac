//! Mistakes in the cards themselves: how many there are, where they lie, and their edges.

use set_by_step::raster::{Method, Point, Size, point};

use super::goal::{CORNER_RADIUS, LINE_WIDTH, ordinal};
use super::palette::hex;
use super::scene::{DrawnCard, Scene};
use crate::drawing::{DrawnPath, coincide, figure, is_near, position};
use crate::milestone::Milestone;
use crate::mistake::Mistake;

/// A mistake in what `path` draws.
pub fn in_path(path: &DrawnPath, gist: &str, detail: String) -> Mistake {
    Mistake::new(gist, detail).drawn_by(path.call)
}

pub fn size(scene: &Scene) -> Option<Mistake> {
    scene.cards.iter().find_map(|card| {
        let bounds = card.paper.bounds();
        let fault = wrong_size(Size::new(bounds.width, bounds.height), scene.goal.card)?;
        Some(in_path(
            card.paper.first(),
            "A card has the wrong size.",
            format!("A card is {fault}"),
        ))
    })
}

/// Says that something is the `actual` size, if that is not the `right` one. It follows "is".
pub fn wrong_size(actual: Size, right: Size) -> Option<String> {
    let words =
        |size: Size| format!("{} wide and {} high", figure(size.width), figure(size.height));
    let is_right = is_near(actual.width, right.width) && is_near(actual.height, right.height);
    (!is_right).then(|| format!("{}, and should be {}.", words(actual), words(right)))
}

pub fn count(scene: &Scene) -> Option<Mistake> {
    const GIST: &str = "There are too few cards, or too many.";
    let (goal, seen) = (scene.goal, scene.cards.len());
    let Some(last) = scene.cards.last() else { return Some(no_cards(scene)) };
    let grid = scene.grid().map(|[columns, rows]| (rows.len(), columns.len()));
    let grid_of = |(rows, columns): (usize, usize)| {
        format!("{rows} row{} of {columns}", if rows == 1 { "" } else { "s" })
    };
    let (right, drawn) = ((goal.rows, goal.columns), scene.cards.iter().map(|c| c.paper.copies()));

    let mut detail = match grid {
        Some(grid) if grid == right => return None,
        None if seen == goal.places() => return None,
        Some(grid) => {
            format!("The cards make {}, and should make {}.", grid_of(grid), grid_of(right))
        }
        None => format!("There are {seen} cards, and there should be {}.", goal.places()),
    };
    if let Some(cause) = scene.drawing.painted_over().filter(|_| seen < goal.places()) {
        return Some(Mistake { detail: format!("{detail}\n{}", cause.detail), ..cause });
    }
    let is_empty = |&place: &usize| scene.cards.iter().all(|card| card.place != Some(place));
    if drawn.clone().any(|copies| copies > 1) {
        detail += &format!("\n{} are drawn, but some lie on top of others.", drawn.sum::<usize>());
    } else if grid == Some((goal.columns, goal.rows)) {
        detail += "\nRows and columns have changed places.";
    } else if let (None, Some(place)) = (grid, (0..goal.places()).find(is_empty)) {
        detail += &format!("\nThere is none in {}.", goal.name(place));
    }
    Some(in_path(last.paper.first(), GIST, detail))
}

fn no_cards(scene: &Scene) -> Mistake {
    match scene.drawing.painted_over() {
        Some(mistake) => mistake,
        _ if scene.drawing.paths.is_empty() => {
            Mistake::new("No card is drawn.", "No card is drawn.")
        }
        _ => Mistake::new(
            "No card is drawn.",
            "Something is drawn, but no rectangle of about the size of a card.",
        ),
    }
}

pub fn places(scene: &Scene) -> Option<Mistake> {
    const GIST: &str = "The cards are not in their places.";
    let (goal, first) = (scene.goal, scene.cards.first()?.paper.first());
    let Some([columns, rows]) = scene.grid() else {
        let nearest = |card: &DrawnCard| {
            let snap =
                |at: f32, pitch: f32| goal.margin + ((at - goal.margin) / pitch).round() * pitch;
            point(snap(card.corner().x, goal.pitch().x), snap(card.corner().y, goal.pitch().y))
        };
        let stray = scene.cards.iter().find(|card| !coincide(card.corner(), nearest(card)))?;
        let detail = format!(
            "The cards do not line up in rows and columns. One has its corner at {}, which is {} \
             to be in the nearest place.",
            position(stray.corner()),
            astray(stray.corner() - nearest(stray))
        );
        return Some(in_path(stray.paper.first(), GIST, detail));
    };
    let across = wrong_lines(scene, &columns, "column", goal.card.width, |x| point(x, 0.0));
    let down = wrong_lines(scene, &rows, "row", goal.card.height, |y| point(0.0, y));
    let faults: Vec<String> = across.into_iter().chain(down).collect();
    (!faults.is_empty()).then(|| in_path(first, GIST, faults.join("\n")))
}

/// What is wrong with where the rows or the columns start. A card is `length` in their direction.
fn wrong_lines(
    scene: &Scene,
    starts: &[f32],
    name: &str,
    length: f32,
    step: fn(f32) -> Point,
) -> Option<String> {
    let (margin, gap) = (scene.goal.margin, scene.goal.gap);
    let error = |index: usize| starts[index] - (margin + index as f32 * (length + gap));
    let first = (0..starts.len()).find(|&index| !is_near(error(index), 0.0))?;
    let mut text = format!("The {} {name} is {}", ordinal(first), astray(step(error(first))));
    text += &match first {
        0 => format!(": it starts at {}, and the margin is {margin}.", figure(starts[0])),
        _ => String::from("."),
    };
    if let [a, b, ..] = *starts
        && !is_near(b - a, length + gap)
        && starts.windows(2).all(|pair| is_near(pair[1] - pair[0], b - a))
    {
        text += &format!(
            " Each starts {} after the last, and should start {} after: {length} for the card \
             and {gap} for the gap.",
            figure(b - a),
            length + gap
        );
    }
    Some(text)
}

/// How something lies that is `error` away from its place: "4 too far left and 1 too high".
pub fn astray(error: Point) -> String {
    let axes = [(error.x, "too far left", "too far right"), (error.y, "too high", "too low")];
    let wrong = axes.into_iter().filter(|&(error, ..)| !is_near(error, 0.0));
    let words = |(error, less, more): (f32, &str, &str)| {
        format!("{} {}", figure(error.abs()), if error < 0.0 { less } else { more })
    };
    wrong.map(words).collect::<Vec<_>>().join(" and ")
}

pub fn window(scene: &Scene) -> Option<Mistake> {
    let pixels = Size::new(scene.window.width.round(), scene.window.height.round());
    let fault = wrong_size(pixels, scene.goal.window())?;
    Some(Mistake::new("The window has the wrong size.", format!("The window is {fault}")))
}

pub fn corners(scene: &Scene) -> Option<Mistake> {
    scene.cards.iter().find_map(|card| {
        // The top edge is straight from where the first corner ends.
        let (path, bounds) = (card.paper.first(), card.paper.bounds());
        let on_top = path.call.contours[0].iter().filter(|at| at.y - bounds.y < 0.001);
        let radius = on_top.map(|at| at.x - bounds.x).reduce(f32::min)?;
        let fault = scene.goal.wrong_length(radius, CORNER_RADIUS)?;
        let square = if is_near(radius, 0.0) { "The corners are not rounded. " } else { "" };
        let detail = format!("{square}The radius of a card's corners is {fault}");
        Some(in_path(path, "The corners have the wrong radius.", detail))
    })
}

/// In step 1 a card is a line, and afterwards it is filled.
pub fn paper(scene: &Scene) -> Option<Mistake> {
    let is_blank = scene.goal.milestone == Milestone::BlankCards;
    let in_one = |card: &DrawnCard| {
        let (line, fill) = (card.paper.outline(), card.paper.inside(scene.felt().map(|f| f.ink)));
        let (path, gist, more) = match (line, fill) {
            (_, Some(fill)) if is_blank => (
                fill,
                "The cards are filled.",
                String::from("Draw only their outlines, with `stroke`."),
            ),
            (Some(line), None) if !is_blank => (
                line,
                "The cards are not filled.",
                String::from("Only their outlines are drawn: use `fill`."),
            ),
            (Some(line), _) if !is_blank => {
                (line, "The cards have a line round them.", String::from("They should have none."))
            }
            (Some(line), _) if is_open(line) => (line, "A card's line has a gap.", GAP.to_owned()),
            _ if card.paper.ink() != scene.palette.paper => {
                let [one, other] = [scene.palette.paper, card.paper.ink()].map(hex);
                let inks = format!("One is {one}, and another {other}.");
                (card.paper.first(), "The cards are not all of one colour.", inks)
            }
            _ => {
                let fault = scene.goal.wrong_length(line?.width()?, LINE_WIDTH)?;
                (line?, "A card's line has the wrong width.", format!("It is {fault}"))
            }
        };
        Some(in_path(path, gist, format!("{gist} {more}")))
    };
    scene.cards.iter().find_map(in_one)
}

/// Why a line is open.
pub const GAP: &str = "`canvas.line` does not join its end to its start. Use `canvas.stroke`.";

pub fn is_open(line: &DrawnPath) -> bool {
    let corners = &line.call.contours[0];
    matches!(line.call.method, Method::Line { .. })
        && corners.first().zip(corners.last()).is_some_and(|(&a, &b)| !coincide(a, b))
}
