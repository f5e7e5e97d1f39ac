//! Makes a milestone's verdict from the parts that pass and those that fail.

use crate::milestone::Milestone;
use crate::part::Part;
use crate::verdict::{Check, Status, Verdict};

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
