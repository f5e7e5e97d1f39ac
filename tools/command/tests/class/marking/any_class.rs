//! For seeded classes in every layout, with hostile names: each mark reaches its own student, or
//! the run refuses. Each student's answer earns a number of points that is theirs alone.

use set_by_step::stage::{Dice, Seed};
use unicode_normalization::UnicodeNormalization;

use super::in_process::Teacher;
use super::sheet::Sheet;
use super::uploads::{Upload, file, under, zip};
use super::{PERCENT, earning};

#[rustfmt::skip]
const NAMES: [&str; 24] = [
    "Ann Lee", "Ann Lee", "Lee Ann", "ann lee", "Ann", "Ann Lee-Ray", "Zoë Ray", "Zoe Ray",
    "Bo O'Neil", "Bo ONeil", "李 伟", "伟 李", "target", "src", "week4", "submissions", "Participant",
    "LATE", "12", "team_1", "cs1_2026_10_cy", "cs1_2026_11_di", "a-b-c", "a-b-d",
];
const GROUPS: [&str; 7] =
    ["Lab 1 Group 2", "Lab 2 Group 1", "Ann's team", "Anns team", "Ann Lee", "R_D", "Équipe"];
const LAYOUTS: [Layout; 5] =
    [Layout::Moodle, Layout::MoodleGroups, Layout::Canvas, Layout::Classroom, Layout::Folders];

/// The layouts that a system gives a download.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Layout {
    Moodle,
    MoodleGroups,
    Canvas,
    Classroom,
    Folders,
}

struct Student {
    name: &'static str,
    /// Groups have the same small numbers, so a wrong reading finds somebody.
    id: usize,
    group: usize,
    /// `None` if they hand nothing in.
    points: Option<usize>,
}

fn class(dice: &mut Dice, layout: Layout) -> Vec<Student> {
    let mut names = NAMES.to_vec();
    let student = |id: usize| {
        let (name, group) = (names.swap_remove(dice.roll(names.len())), dice.roll(GROUPS.len()));
        let points = match layout {
            Layout::MoodleGroups => (group != 5).then_some(50 + group),
            _ => (id < 4 || dice.roll(4) > 0).then_some(10 + id),
        };
        Student { name, id, group, points }
    };
    (1..8).map(student).collect()
}

/// What the system puts before the name of a student's file.
fn start(student: &Student, layout: Layout, class: &[Student], dice: &mut Dice) -> String {
    let Student { name, id, group, .. } = *student;
    let moodles = |name: &str, id: usize| {
        format!("{}_{id}_assignsubmission_file/", name.replace('_', " ").replace('\'', ""))
    };
    match layout {
        Layout::Moodle => moodles(name, id),
        Layout::MoodleGroups => moodles(GROUPS[group], group + 1),
        Layout::Canvas => {
            let sortable =
                name.rsplit(' ').collect::<String>().to_lowercase().replace(['\'', '-'], "");
            let sortable = sortable.replace("_2026_", "2026");
            let (late, number) = (["", "_LATE"][dice.roll(2)], ["", "3_"][dice.roll(8) / 7]);
            format!("{sortable}{late}_{id}_{}_{number}", 8 - id)
        }
        Layout::Classroom => format!("cs-w4-user-{id}/"),
        _ if class.iter().filter(|other| other.name == name).count() > 1 => format!("user-{id}/"),
        _ => format!("{name}/"),
    }
}

fn download(class: &[Student], layout: Layout, dice: &mut Dice) -> Vec<Upload> {
    let mut files = Vec::new();
    for (student, points) in class.iter().filter_map(|one| Some((one, one.points?))) {
        let start = start(student, layout, class, dice);
        let start = if dice.roll(2) == 0 && layout != Layout::MoodleGroups {
            start.nfd().collect()
        } else {
            start
        };
        let is_zipped = dice.roll(2) == 0 && layout != Layout::MoodleGroups;
        let archive = zip(&[earning("", points)]);
        files.push(match (layout, is_zipped) {
            (_, false) => earning(&start, points),
            (Layout::Moodle | Layout::Canvas, _) => file(format!("{start}work.zip"), archive),
            _ => file(format!("{}.zip", start.trim_end_matches('/')), archive),
        });
    }
    files.sort();
    files.dedup();
    under(["", "week4/", "cs-w4-submissions/"][dice.roll(3)], files)
}

/// The system's own sheet, or a teacher's with names and logins.
fn roster(class: &[Student], layout: Layout, is_the_systems: bool) -> String {
    let (headings, row): (&str, fn(&Student) -> String) = match layout {
        Layout::Moodle if is_the_systems => ("Identifier,Full name,Email address", |one| {
            format!("Participant {},{}", one.id, one.name)
        }),
        Layout::MoodleGroups => ("ID,Voller Name,Gruppe,E-Mail", |one| {
            format!("Teilnehmer/in{},{},{}", one.id, one.name, GROUPS[one.group])
        }),
        Layout::Canvas if is_the_systems => {
            ("Student,ID,SIS Login ID", |one| format!("{},{}", one.name, one.id))
        }
        _ => ("name,login", |one| one.name.to_owned()),
    };
    let domain = if layout == Layout::MoodleGroups { "@example.org" } else { "" };
    let rows = class.iter().map(|one| format!("{},user-{}{domain}\n", row(one), one.id));
    format!("{headings}\n{}", rows.collect::<String>())
}

#[test]
fn each_mark_reaches_its_own_student_or_the_run_refuses() {
    const CLASSES: u64 = 60;
    let teacher = Teacher::with(&[]);
    for layout in LAYOUTS {
        let mut marked = 0;
        for seed in 0..CLASSES {
            let mut dice = Dice::new(Seed(seed));
            let class = class(&mut dice, layout);
            teacher.write("class.zip", zip(&download(&class, layout, &mut dice)));
            teacher.write("roster.csv", roster(&class, layout, seed % 3 == 1));
            let has_roster = seed % 3 > 0 || layout == Layout::MoodleGroups;
            let flag = if has_roster { " --roster roster.csv" } else { "" };
            let context = format!("{layout:?}, seed {seed}");
            match teacher.run(&format!("class.zip {PERCENT} --csv marks.csv{flag}")) {
                Ok(printed) => {
                    let marks = Sheet::read(&teacher.read("marks.csv"));
                    assert_own_marks(&marks, &class, has_roster, &format!("{context}:\n{printed}"));
                    std::fs::remove_file(teacher.path("marks.csv")).unwrap();
                    marked += 1;
                }
                Err(error) => {
                    let error = error.to_string();
                    assert!(
                        error.contains(" could be ") || error.contains(" one way"),
                        "{context}: {error}"
                    );
                }
            }
        }
        assert!(marked > CLASSES / 3, "{layout:?}: only {marked} classes were marked");
    }
}

fn assert_own_marks(marks: &Sheet, class: &[Student], has_roster: bool, context: &str) {
    let [names, accounts, points] = ["name", "account", "points"].map(|it| marks.column(it));
    let senders = class.iter().filter(|one| one.points.is_some()).count();
    assert_eq!(names.len(), if has_roster { class.len() } else { senders }, "{context}");
    for student in class {
        let (id, own) = (student.id, student.points.map(|it| it.to_string()).unwrap_or_default());
        let accounts_of = [format!("user-{id}"), format!("user-{id}@example.org"), id.to_string()];
        let is_theirs = |row: usize| accounts_of.iter().any(|account| account == accounts[row]);
        if has_roster {
            let row = (0..names.len()).find(|&row| is_theirs(row)).expect(context);
            assert_eq!((names[row], points[row]), (student.name, &own[..]), "{context}");
        } else if student.points.is_some() {
            let rows: Vec<_> = (0..names.len()).filter(|&row| points[row] == own).collect();
            let letters =
                |name: &str| name.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "");
            let is_named = |row: usize| {
                letters(names[row]) == letters(student.name)
                    || names[row].ends_with(&accounts_of[0])
            };
            assert!(matches!(rows[..], [row] if is_theirs(row) || is_named(row)), "{context}");
        }
    }
}
