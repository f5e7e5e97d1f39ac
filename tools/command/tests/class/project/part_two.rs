//! The package `pixels` in a project: how it comes to be there, and catching up in it.

use test_support::Project;

use super::{cargo, listed, solved_in_format_1, under_way_in_format_2};

/// Whether cargo takes `pixels` for the top of a workspace.
fn stands_alone(project: &Project) -> bool {
    let arguments = "locate-project --workspace --message-format=plain";
    let found = cargo(project, arguments).current_dir(project.path("pixels")).output().unwrap();
    let manifest = String::from_utf8(found.stdout).unwrap().replace('\\', "/");
    manifest.trim_end().ends_with("pixels/Cargo.toml")
}

#[test]
fn asking_for_part_two_brings_it_to_a_project_of_any_release() {
    for project in [Project::new(), solved_in_format_1(), under_way_in_format_2()] {
        assert!(!project.path("pixels").exists());
        project.class("hint pixel").stdout();
        assert!(project.read("pixels/src/main.rs").contains("Hello, world!"));
        assert_eq!(listed(&project).iter().filter(|id| id.starts_with("pixel")).count(), 7);
        assert!(stands_alone(&project));
    }
}

#[test]
fn cargo_new_gives_a_package_that_stands_alone() {
    let make = |project: &Project| {
        assert!(cargo(project, "new pixels --vcs=none").output().unwrap().status.success());
    };
    let new = Project::new();
    make(&new);
    assert!(stands_alone(&new));

    let old = under_way_in_format_2();
    make(&old);
    assert!(!stands_alone(&old));
    old.class("update").stdout();
    assert!(stands_alone(&old));
    assert!(old.class("catch-up pixel1").stdout().contains("cargo add minifb rand"));
}

#[test]
fn catching_up_keeps_ones_own_and_leaves_the_game_alone() {
    let project = Project::new();
    project.class("catch-up 3").stdout();
    let game = project.files("src");
    project.write("pixels/src/lib.rs", "// Mine.");
    project.write("pixels/tests/mine.rs", "// Mine too.");
    let mine = project.files("pixels");

    let said = project.class("catch-up pixel5.1").stdout();
    assert!(said.contains("checkpoint pixel5b"));
    for path in ["Cargo.toml", "src/font.txt", "tests/area.rs"] {
        assert!(project.path("pixels").join(path).is_file(), "{path}");
    }
    assert!(!project.class("catch-up pixel5b").stdout().contains("history"));
    assert_eq!(project.files("src"), game);
    assert_eq!(project.read("milestones/caught-up.txt"), "3\npixel5b\n");
    for (id, next) in [("pixel", "pixel5"), ("game", "game4")] {
        project.class(&format!("hint {id}")).stdout();
        assert_eq!(project.read("hints.txt").lines().last(), Some(next));
    }
    super::history::bring_back(&project, &said);
    let mut brought_back = project.files("pixels");
    brought_back.retain(|path, _| path.extension().is_some_and(|end| end == "rs"));
    assert_eq!(brought_back, mine);
}

#[test]
fn part_two_is_in_no_list_until_it_is_begun() {
    let project = Project::new();
    let shows_it = || {
        let opened = set_by_step_class::project::Project::open(project.path("")).unwrap();
        opened.tasks_in_view().any(|task| task.id() == "pixel1")
    };
    assert!(!shows_it());
    project.class("catch-up 9").stdout();
    assert!(shows_it());
    project.class("catch-up 2").stdout();
    project.class("hint pixel1").stdout();
    assert!(shows_it());
}
