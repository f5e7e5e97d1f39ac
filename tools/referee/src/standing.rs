//! How a milestone's parts stand, and the verdict that tells of one mistake among them.

use set_by_step::raster::Call;

use crate::Place;
use crate::text::first_lines;
use crate::verdict::{Check, Status, Verdict};
use crate::wrapping::wrapped;
use crate::{Milestone, Part};

/// Something that is wrong with a program.
pub struct Mistake {
    /// The same words for everyone who makes it, for a teacher to count.
    pub gist: String,
    /// What is wrong with this program.
    pub detail: String,
    /// The line that draws it, if it is in the picture.
    pub place: Option<Place>,
}

impl Mistake {
    pub fn new(gist: impl Into<String>, detail: impl Into<String>) -> Mistake {
        Mistake { gist: gist.into(), detail: detail.into(), place: None }
    }

    /// The same, leading the learner to the line that made `call`.
    pub fn drawn_by(self, call: &Call) -> Mistake {
        let line = format!("{}:{}", first_lines(&call.file, 1), call.line);
        Mistake {
            detail: format!("{}\nThe line that draws it is {line}.", self.detail),
            place: Place::of_line(&line).filter(Place::is_the_students),
            ..self
        }
    }
}

impl From<Mistake> for Verdict {
    fn from(Mistake { gist, detail, place }: Mistake) -> Verdict {
        let lines: Vec<_> = detail.lines().map(fitted).collect();
        Verdict { mistake: Some(gist), place, ..Verdict::new(Status::Wrong, lines.join("\n")) }
    }
}

/// A line, broken to fit a terminal. One that fits keeps its spacing.
fn fitted(line: &str) -> String {
    match wrapped(line).lines().map(str::trim_start).collect::<Vec<_>>()[..] {
        [] | [_] => line.to_owned(),
        ref lines => lines.join("\n"),
    }
}

/// The verdict on a program that passes every part. The `remark` may be empty.
pub fn pass(milestone: Milestone, remark: String) -> Verdict {
    Verdict { checks: checks(milestone, |_| true), ..Verdict::new(Status::Pass, remark) }
}

/// The verdict on a program that fails the parts `failed`, of which it is `told` about `part`.
pub fn failure(milestone: Milestone, failed: &[Part], part: Part, told: Verdict) -> Verdict {
    Verdict {
        detail: format!("Checking that {}.\n{}", part.name(), told.detail),
        part: Some(part.name().to_owned()),
        checks: checks(milestone, |other| other != part && !failed.contains(&other)),
        ..told
    }
}

/// A check for each of the milestone's parts.
///
/// What it asks again of earlier milestones is added only once one of its own parts passes.
/// Otherwise the last step's program would earn a share of this one.
pub fn checks(milestone: Milestone, passes: impl Fn(Part) -> bool) -> Vec<Check> {
    let check = |&part: &Part| Check { name: part.name().to_owned(), passed: passes(part) };
    let mut checks: Vec<Check> = milestone.parts().iter().map(check).collect();
    let earlier = match milestone {
        _ if !checks.iter().any(|check| check.passed) => return checks,
        Milestone::ColourAndFill => Milestone::Shapes..milestone,
        _ if milestone > Milestone::Picking => {
            checks.push(check(&Part::Picture));
            Milestone::Picking..milestone
        }
        _ => return checks,
    };
    let earlier = Milestone::ALL.into_iter().filter(|other| earlier.contains(other));
    let passed =
        earlier.flat_map(Milestone::parts).all(|&part| part == Part::Picture || passes(part));
    checks.push(Check { name: String::from("what earlier milestones asked still holds"), passed });
    checks
}
