//! No sitting has too much that is new, and each has a plan with what its teacher needs.

use crate::page::{Page, files_in};
use test_support::project_path;

const MOST_NEW_IDEAS: usize = 12;

fn read(page: &str) -> String {
    Page::read(&project_path(&format!("book/src/{page}.md"))).text
}

/// A chapter, or the part of one that starts with a heading such as `## Sitting 6.2: …`.
struct Sitting {
    step: Step,
    name: String,
    text: String,
    plan: String,
}

/// What a step's pages and tasks are called.
#[derive(Clone)]
struct Step {
    /// As in `6` and `pixel6`.
    name: String,
    chapter: String,
    lesson: String,
    example: String,
    milestone: String,
}

fn steps() -> impl Iterator<Item = Step> {
    let step = |number: usize, starts: [&str; 5]| {
        let [name, chapter, lesson, example, milestone] =
            starts.map(|start| format!("{start}{number}"));
        Step { name, chapter, lesson, example, milestone }
    };
    let part_one = (1..=9).map(move |n| step(n, ["", "step", "lesson", "iter", "game"]));
    part_one
        .chain((1..=7).map(move |n| step(n, ["pixel", "pixel", "lesson-pixel", "pixel", "pixel"])))
}

fn sittings() -> Vec<Sitting> {
    let mut sittings = Vec::new();
    for step in steps() {
        let chapter = read(&step.chapter);
        let mut add = |name: String, text: &str, suffix: &str| {
            let plan = read(&format!("{}{suffix}", step.lesson));
            sittings.push(Sitting { step: step.clone(), name, text: text.into(), plan });
        };
        let parts: Vec<_> = chapter.split("\n## Sitting ").skip(1).collect();
        if parts.is_empty() {
            add(step.name.clone(), &chapter, "");
        }
        for (number, text) in (1..).zip(parts) {
            let suffix = if number == 1 { String::new() } else { format!("-{number}") };
            add(format!("{}.{number}", step.name), text, &suffix);
        }
    }
    sittings
}

impl Sitting {
    /// Whether a link such as `step6.md#events` leads into this sitting.
    fn holds(&self, link: &str) -> bool {
        let headings = self.text.lines().filter_map(|line| Some(line.split_once("## ")?.1));
        let target = |title: &str| {
            let fragment = title.to_lowercase().replace([',', '\''], "").replace(' ', "-");
            format!("{}.md#{fragment}", self.step.chapter)
        };
        headings.map(target).any(|target| target == link)
    }
}

/// An idea is a row of the index, and is new where its first link leads.
/// `cargo test new_ideas -- --nocapture` prints the counts.
#[test]
fn no_sitting_has_more_than_twelve_new_ideas() {
    let (index, sittings) = (read("ideas"), sittings());
    let rows = index.lines().filter(|line| line.starts_with('|'));
    let first_links = rows.filter_map(|row| row.split_once("](")?.1.split(')').next());
    let mut counts = vec![0; sittings.len()];
    for link in first_links.filter(|link| steps().any(|step| link.starts_with(&step.chapter))) {
        let homes: Vec<_> = (0..sittings.len()).filter(|&i| sittings[i].holds(link)).collect();
        assert_eq!(homes.len(), 1, "{link} has to lead to a heading that only one sitting has");
        counts[homes[0]] += 1;
    }
    for (Sitting { name, .. }, count) in sittings.iter().zip(counts) {
        println!("sitting {name} has {count} new ideas");
        assert!((1..=MOST_NEW_IDEAS).contains(&count), "sitting {name} has {count} new ideas");
    }
}

#[test]
fn each_sitting_has_an_assignment_a_check_and_questions() {
    for Sitting { step, name, text, plan } in sittings() {
        let questions = format!("{{{{#questions {name}}}}}");
        for part in ["# The assignment", "**Run it", &questions] {
            assert!(text.contains(part), "sitting {name}: {part}");
        }
        // The whole of the second sitting is the first one's comparison.
        assert!(text.contains("# Compare with ours") || name == "1.1", "sitting {name}");
        let check = format!("class check {}", step.milestone);
        assert!(text.contains(&check) || text.contains("cargo test"), "sitting {name}");
        for part in [&format!("data-program=\"{}\"", step.example), &check, &questions] {
            assert!(plan.contains(part), "lesson {name}: {part}");
        }
    }
}

#[test]
fn each_slide_has_its_minutes_and_they_add_up_to_an_hour() {
    let minutes = |heading: &str| {
        heading.strip_suffix(" minutes)*")?.rsplit_once("*(")?.1.parse::<u32>().ok()
    };
    for Sitting { name, plan, .. } in sittings() {
        let headings = plan.lines().filter(|line| line.starts_with("## "));
        assert_eq!(headings.map(minutes).sum::<Option<u32>>(), Some(60), "lesson {name}");
    }
}

/// A teacher who marks a step marks all its exercises, so a plan may offer no choice among them.
#[test]
fn the_plans_set_every_exercise_of_the_steps_once() {
    let is_of_a_step = |id: &&str| id.starts_with("step") || id.starts_with("raster");
    let plans: String = sittings().into_iter().map(|sitting| sitting.plan).collect();
    let mut set: Vec<_> = plans.split('`').filter(is_of_a_step).collect();
    let files = files_in("book/exercises");
    let ids = files.iter().filter_map(|file| file.file_stem()?.to_str()?.split('_').next());
    let mut ids: Vec<_> = ids.filter(is_of_a_step).collect();
    set.sort();
    ids.sort();
    assert_eq!(set, ids);
    assert!(!plans.contains("` or `step"));
}

#[test]
fn each_answer_follows_its_question() {
    for Sitting { name, plan, .. } in sittings() {
        for (before, _) in plan.split("\n## ").filter_map(|slide| slide.split_once("<details>")) {
            assert!(before.contains('?'), "lesson {name}: {before}");
        }
    }
}
