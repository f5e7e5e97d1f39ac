//! Milestones 1, 2, 3 and 5, whose programs draw one picture.
//!
//! The pixels decide whether it passes, so that any way of drawing it will do. If it does not, its
//! drawing calls are read as cards and shapes, to say what is wrong and which parts are right.

mod cards;
mod colours;
mod features;
mod goal;
mod palette;
mod polygons;
mod scene;
mod shapes;

use set_by_step::raster::{Canvas, Difference, Point, point};
use set_by_step::set::Feature;
use set_by_step::stage::Seed;

use self::goal::Goal;
use self::palette::Palette;
use self::scene::Scene;
use crate::drawing::{self, Drawing, DrawnPath, contrast};
use crate::effort::Effort;
use crate::milestone::Milestone;
use crate::mistake::Mistake;
use crate::part::Part;
use crate::scoring;
use crate::stop::Stop;
use crate::subject::Subject;
use crate::verdict::Verdict;

/// How far a pixel's red, green or blue may be out. Two right answers can round differently.
const TOLERANCE: u8 = 32;

/// Looks for one kind of mistake.
type Inspection = fn(&Scene) -> Option<Mistake>;

/// Each inspection of the cards, causes before effects, and the part that it belongs to: in step 1,
/// in steps 2 and 3, and in step 5.
const OF_CARDS: [(Inspection, [Part; 3]); 7] = [
    (cards::size, [Part::CardSize, Part::NineCards, Part::EightyOneCards]),
    (cards::count, [Part::TwelveCards, Part::NineCards, Part::EightyOneCards]),
    (cards::places, [Part::CardPlaces, Part::NineCards, Part::EightyOneCards]),
    (cards::window, [Part::CardPlaces, Part::NineCards, Part::EightyOneCards]),
    (cards::corners, [Part::Corners, Part::NineCards, Part::Zoom]),
    (cards::paper, [Part::Lines, Part::NineCards, Part::EightyOneCards]),
    (colours::ground, [Part::Lines, Part::NineCards, Part::EightyOneCards]),
];

/// The same for the shapes, with the part in step 2, in step 3 and in step 5.
const OF_SHAPES: [(Inspection, [Part; 3]); 10] = [
    (|it| features::wrong(it, Feature::Number), [Part::Number, Part::Number, Part::OwnCard]),
    (|it| features::wrong(it, Feature::Shape), [Part::Polygons, Part::Polygons, Part::OwnCard]),
    (polygons::corners, [Part::Polygons, Part::Polygons, Part::Zoom]),
    (shapes::offsets, [Part::Offsets, Part::Offsets, Part::Zoom]),
    (shapes::outlines, [Part::Outlines, Part::Outlines, Part::Zoom]),
    (shapes::inks, [Part::Outlines, Part::Colour, Part::OwnCard]),
    (|it| features::wrong(it, Feature::Colour), [Part::Outlines, Part::Colour, Part::OwnCard]),
    (colours::inks, [Part::Outlines, Part::Colour, Part::OwnCard]),
    (|it| features::wrong(it, Feature::Fill), [Part::Outlines, Part::Fill, Part::OwnCard]),
    (shapes::stripes, [Part::Outlines, Part::Fill, Part::Zoom]),
];

pub fn judge(milestone: Milestone, program: &dyn Subject, effort: Effort) -> Result<Verdict, Stop> {
    let sight = program.sight(Seed(1), "# draw")?;
    let (goal, actual) = (Goal::of(milestone), drawing::picture(&sight, 1.0));
    let ours = Palette::ours(milestone);
    if first_difference(&actual, &goal.picture(&ours)).is_none() {
        return Ok(scoring::pass(milestone, String::new()));
    }

    let drawing = Drawing::of(&sight);
    let scene = Scene::read(&goal, sight.size, &drawing);
    let expected = goal.picture(&scene.palette);
    let differs_at = first_difference(&actual, &expected);
    if differs_at.is_none() && colours::ground(&scene).or(colours::inks(&scene)).is_none() {
        return Ok(scoring::pass(milestone, scene.palette.beside(&ours, milestone)));
    }

    let difference = || Difference::between(&actual, &expected, TOLERANCE);
    let (failed, first) = inspect(&scene);
    let (part, mistake) = first.unwrap_or_else(|| {
        let last = milestone.parts()[milestone.parts().len() - 1];
        (last, unexplained(&drawing, difference(), differs_at))
    });
    let picture =
        (effort == Effort::Explain).then(|| Some(difference()?.picture().to_png())).flatten();
    Ok(scoring::failure(milestone, &failed, part, Verdict { picture, ..mistake.into() }))
}

/// The parts that fail, and the first mistake.
fn inspect(scene: &Scene) -> (Vec<Part>, Option<(Part, Mistake)>) {
    let milestone = scene.goal.milestone;
    if scene.is_unusual {
        return (milestone.parts().to_vec(), None);
    }
    let (of_cards, of_shapes) = match milestone {
        Milestone::BlankCards => (0, None),
        Milestone::Shapes => (1, Some(0)),
        Milestone::ColourAndFill => (1, Some(1)),
        _ => (2, Some(2)),
    };
    let found_by = |inspections: &[(Inspection, [Part; 3])], step: usize| -> Vec<(Part, Mistake)> {
        inspections.iter().filter_map(|(look, parts)| Some((parts[step], look(scene)?))).collect()
    };
    let (mut mistakes, mut failed) = (found_by(&OF_CARDS, of_cards), Vec::new());

    // What is true of only a few cards earns nothing.
    let is_few = |count: usize| 2 * count < scene.goal.places();
    if is_few(scene.cards.len()) {
        failed.extend(milestone.parts());
    }
    if let Some(step) = of_shapes {
        let unseen = shapes::unseen(scene);
        if unseen.is_some() || is_few(scene.placed().filter(|one| one.has_shapes()).count()) {
            failed.extend(OF_SHAPES.map(|(_, parts)| parts[step]));
        }
        mistakes.extend(unseen.map(|mistake| (OF_SHAPES[0].1[step], mistake)));
        mistakes.extend(found_by(&OF_SHAPES, step));
    }
    failed.extend(mistakes.iter().map(|&(part, _)| part));
    (failed, mistakes.into_iter().next())
}

/// For a picture in which no inspection finds anything: where it differs, and what is drawn there.
fn unexplained(drawing: &Drawing, difference: Option<Difference>, at: Option<Point>) -> Mistake {
    let gist = "The picture is not the chapter's.";
    let detail = difference.map_or(gist.to_owned(), |difference| difference.to_string());
    let is_there = |path: &&DrawnPath| {
        at.is_some_and(|at| path.bounds.grown(1.0 + path.width().unwrap_or(0.0)).contains(at))
    };
    match drawing.paths.iter().rfind(is_there) {
        Some(path) => {
            let what = if path.words().is_some() { "a text" } else { "something else" };
            let detail = format!(
                "{detail}\nAt the first pixel that differs, your program has drawn {what}."
            );
            Mistake::new(gist, detail).drawn_by(path.call)
        }
        None => Mistake::new(gist, detail),
    }
}

/// The first pixel that differs. Pictures of two sizes differ from the start.
fn first_difference(actual: &Canvas, expected: &Canvas) -> Option<Point> {
    if (actual.width(), actual.height()) != (expected.width(), expected.height()) {
        return Some(Point::default());
    }
    let mut pairs = actual.pixels().iter().zip(expected.pixels());
    let index = pairs.position(|(&a, &b)| a != b && contrast(a, b) > TOLERANCE)?;
    Some(point((index % actual.width()) as f32, (index / actual.width()) as f32))
}
