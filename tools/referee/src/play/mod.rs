//! Milestones 6 to 9: plays scripts, and reports the shortest that goes wrong.

mod appearance;
mod causes;
mod clicks;
mod expected;
mod faces;
mod placing;
mod recognition;
mod requirements;
mod scripts;
mod selection;
mod shortening;
mod state;
mod view;

use std::thread;

use set_by_step::set::Card;
use set_by_step::stage::Seed;

use self::expected::{Action, Expected};
use self::requirements::{Requirement, Trial, requirements};
use self::scripts::Failure;
use self::shortening::shorten;
use crate::effort::Effort;
use crate::milestone::Milestone;
use crate::mistake::Mistake;
use crate::part::Part;
use crate::scoring;
use crate::stop::Stop;
use crate::subject::Subject;
use crate::verdict::Verdict;

const FIRST_SEED: Seed = Seed(1);
/// The most runs that are spent on shortening a script.
const MOST_RUNS: usize = 60;

pub fn judge(milestone: Milestone, program: &dyn Subject, effort: Effort) -> Result<Verdict, Stop> {
    let start = match first_game(milestone, program) {
        Ok(start) => start,
        Err(stop) => {
            let part = if milestone == Milestone::Picking { Part::Table } else { Part::Deal };
            return Ok(scoring::failure(milestone, milestone.parts(), part, stop.into_verdict()?));
        }
    };
    let requirements = requirements(&start);
    let tried = try_each(&requirements, program)?;

    // A requirement that a slow script has left untried is not met.
    let is_untried =
        |requirement: &&Requirement| tried.iter().all(|&(part, _)| part != requirement.part);
    let mut failed: Vec<_> = requirements.iter().filter(is_untried).map(|one| one.part).collect();
    let mut failures: Vec<(Option<Part>, Failure)> = Vec::new();
    for (part, found) in tried {
        failed.extend(found.iter().map(|failure| failure.part));
        // Nor is one whose scripts never came to the state that they were meant to try.
        failed.extend(found.iter().any(spoils_the_script).then_some(part));
        failures.extend(found.into_iter().map(|failure| (Some(part), failure)));
    }
    if failures.iter().any(|(_, failure)| failure.is_slow()) {
        failed.extend([Part::Picture, Part::HitTest]);
    } else {
        let (more_failed, more) = appearance::judge(&start, &failed, program)?;
        failed.extend(more_failed);
        failures.extend(more.into_iter().map(|failure| (None, failure)));
    }

    // A wrong search deals the wrong cards too, and so can spoil the script of any earlier part.
    let urgency = |(_, failure): &(Option<Part>, Failure)| {
        (!failure.is_slow(), !failure.is_a_wrong_list(), failure.part)
    };
    let failure = match failures.into_iter().min_by_key(urgency) {
        None => return Ok(scoring::pass(milestone, String::new())),
        Some((Some(tried), failure)) if effort == Effort::Explain && !failure.is_slow() => {
            shortened(tried, failure, program)?
        }
        Some((_, failure)) => failure,
    };
    Ok(scoring::failure(milestone, &failed, failure.part, failure.explained()))
}

/// These faults leave other cards on the table than the script expects.
fn spoils_the_script(failure: &Failure) -> bool {
    [Part::OnlySets, Part::MoreByItself].contains(&failure.part)
}

/// Tries the two halves of `all` at once, since the learner is waiting. The results are in order,
/// and a half ends at a script that is slow.
fn try_each(all: &[Requirement], program: &dyn Subject) -> Result<Vec<(Part, Vec<Failure>)>, Stop> {
    let try_half = |half: &[Requirement]| -> Result<Vec<(Part, Vec<Failure>)>, Stop> {
        let mut results = Vec::new();
        for requirement in half {
            let failures = scripts::try_requirement(requirement, program)?;
            let is_slow = failures.iter().any(Failure::is_slow);
            results.push((requirement.part, failures));
            if is_slow {
                break;
            }
        }
        Ok(results)
    };
    let (first, second) = all.split_at(all.len().div_ceil(2));
    thread::scope(|scope| {
        let second = scope.spawn(|| try_half(second));
        let mut results = try_half(first)?;
        results.extend(second.join().expect("trying a script does not panic")?);
        Ok(results)
    })
}

/// The game that the other parts are tried on.
fn first_game(milestone: Milestone, program: &dyn Subject) -> Result<Expected, Stop> {
    let the_books = Expected::dealt(milestone, FIRST_SEED);
    let state = scripts::describe(program, FIRST_SEED, &[])?;
    let table = state.twelve_cards().map_err(|fault| {
        let gist = "The table does not start with twelve different cards.";
        causes::run_together(&state.0, "table").unwrap_or(Mistake::new(gist, fault))
    })?;
    let deck = match milestone {
        // Until there is a shuffle, the twelve cards are the learner's to choose.
        Milestone::Picking => Some(table),
        // A slip in the shuffle should not cost the refilling and the counters too.
        Milestone::Shuffling if table != the_books.cards() => deck_of(program),
        _ => None,
    };
    Ok(deck.map_or(the_books, |deck| Expected::with_deck(milestone, FIRST_SEED, deck)))
}

/// The order in which a program deals, found by taking its first three places again and again.
fn deck_of(program: &dyn Subject) -> Option<Vec<Card>> {
    let turn = Vec::from([0, 1, 2].map(Action::PickPlace));
    let turns = [Vec::new()].into_iter().chain(vec![turn; 23]);
    let mut deck = Vec::new();
    for state in scripts::describe_each(program, FIRST_SEED, turns).ok()? {
        let new = state.table().ok()?.into_iter().flatten().filter(|card| !deck.contains(card));
        deck.extend(new.collect::<Vec<_>>());
    }
    (deck.len() == Card::COUNT).then_some(deck)
}

/// The same failure with the shortest script. It was met while the part `tried` was being tried.
fn shortened(tried: Part, mut failure: Failure, program: &dyn Subject) -> Result<Failure, Stop> {
    let (start, mut runs, mut trouble) = (failure.trial.start.clone(), 0, None);
    shorten(failure.trial.actions.clone(), &mut |actions| {
        if runs == MOST_RUNS || start.after(actions).is_none() {
            return false;
        }
        runs += 1;
        let trial = Trial { start: start.clone(), actions: actions.to_vec() };
        match scripts::compare(tried, &trial, program) {
            Ok(found) if found.iter().any(Failure::is_slow) => runs = MOST_RUNS,
            Ok(found) => {
                // A long script may have failed only because of a fault on its way.
                let is_its_cause = |one: &Failure| match failure.is_a_wrong_list() {
                    true => one.is_a_wrong_list(),
                    false => one.part == failure.part || spoils_the_script(one),
                };
                if let Some(shorter) = found.into_iter().find(is_its_cause) {
                    failure = shorter;
                    return true;
                }
            }
            Err(stop) => (runs, trouble) = (MOST_RUNS, Some(stop)),
        }
        false
    });
    trouble.map_or(Ok(failure), Err)
}
