//! A teacher's own exercises: `class draft`, `class prove`, and handing them out.

use super::{class, listed};
use crate::verdicts;
use test_support::{Project, Run};

/// A line of the solution that `class draft` starts with.
const SOLUTION: &str = "shapes += card.digits()[0] + 1";

fn in_folder(folder: &Project, arguments: &str) -> Run {
    class(arguments).args(["--exercises"]).args([folder.path("")])
}

fn drafted(ids: &[&str]) -> Project {
    let folder = Project::empty();
    ids.iter().for_each(|id| drop(in_folder(&folder, &format!("draft {id}")).stdout()));
    folder
}

fn handout(folder: &Project, list: &str) -> Project {
    Project::made_with(&["--only", list, "--exercises", folder.path("").to_str().unwrap()])
}

#[test]
fn a_draft_is_proved_and_each_way_of_spoiling_it_is_not() {
    let folder = drafted(&["sound", "too_easy", "wrong"]);
    folder.edit_file(
        "too_easy.rs",
        "todo!()",
        "cards.iter().map(|card| card.digits()[0] + 1).sum()",
    );
    folder.edit_file("wrong.rs", "[0] + 1", "[0]");
    let output = in_folder(&folder, "prove").output();
    let report = String::from_utf8(output.stdout).unwrap();
    assert_eq!(output.status.code(), Some(1));
    for line in [
        "proved      sound: it passes solved, and fails as handed out (unfinished).",
        "not proved  too_easy: it passes as handed out.",
        "not proved  wrong: your solution fails (wrong answer).",
    ] {
        assert!(report.lines().any(|one| one.starts_with(line)), "{report}");
    }
}

#[test]
fn a_draft_writes_over_nothing() {
    let folder = drafted(&["week1_shapes"]);
    folder.write("week1_shapes.rs", "// Mine.");
    assert!(in_folder(&folder, "draft week1_shapes").error(1).contains("already exists"));
    assert_eq!(folder.read("week1_shapes.rs"), "// Mine.");
    in_folder(&folder, "draft ../outside").error(2);
    assert!(in_folder(&folder, "prove").error(1).contains("week1_shapes.rs:1"));
}

#[test]
fn students_get_the_task_and_its_checks_but_not_the_solution() {
    let folder = drafted(&["week1_shapes", "week2_secret"]);
    assert!(folder.read("week1_shapes.rs").contains(SOLUTION));
    let (week, project) =
        (handout(&folder, "week1,game1"), Project::made_with(&["--only", "step1a"]));
    class("update --from").args([week.path("")]).args(["--dir"]).args([project.path("")]).stdout();
    assert_eq!(listed(&project), ["step1a_grid", "week1_shapes", "game1"]);
    for (path, contents) in week.files("").into_iter().chain(project.files("")) {
        let text = String::from_utf8_lossy(&contents);
        assert!(!text.contains(SOLUTION) && !text.contains("week2"), "{}", path.display());
    }

    drop((folder, week));
    assert!(project.class("hint week1").stdout().contains("digits()"));
    assert_eq!(verdicts(project.class("check week1"))["week1_shapes"][0], "unfinished");
    project.edit("week1_shapes", "todo!()", "cards.iter().map(|card| card.digits()[0] + 1).sum()");
    assert_eq!(verdicts(project.class("check week1"))["week1_shapes"][0], "pass");
}

#[test]
fn a_correction_reaches_the_project_and_the_students_work_stays() {
    let folder = drafted(&["week1_begun", "week1_untouched"]);
    let project = handout(&folder, "week1");
    let work = "cards.iter().map(|card| card.digits()[0] + 1).sum()";
    project.edit("week1_begun", "todo!()", work);
    let answer = project.exercise("week1_begun");

    for path in ["week1_begun.rs", "checks/week1_begun.rs", "week1_untouched.rs"] {
        folder.write(path, folder.read(path).replace("shapes_on", "count_shapes"));
    }
    let corrected = handout(&folder, "week1");
    let update = project.class("update").args(["--from"]).args([corrected.path("")]);
    let said = update.stdout();
    assert_eq!(said.matches("has been corrected").count(), 2, "{said}");
    assert_eq!(project.exercise("week1_untouched"), corrected.exercise("week1_untouched"));
    assert_eq!(project.exercise("week1_begun"), answer.replace("shapes_on", "count_shapes"));

    assert_eq!(verdicts(project.class("check week1_begun"))["week1_begun"][0], "pass");
    assert_eq!(update.stdout(), "The project is up to date already.\n");
    let before = super::history::version(&project, "Kept before it was replaced");
    project.class(&format!("restore {before} week1_begun")).stdout();
    assert_eq!(project.exercise("week1_begun"), answer);
}

#[test]
fn one_of_ours_can_be_changed_and_stays_so_through_an_update() {
    let folder = drafted(&["step1a_grid"]);
    folder.edit_file("step1a_grid.rs", "// HINT: ", "// HINT: Ask your neighbour. ");
    let project = handout(&folder, "step1a");
    project.class("update").stdout();
    assert!(project.class("hint step1a").stdout().contains("Ask your neighbour."));
    assert!(project.path("teacher/pictures/step1a_grid.png").exists());
}
