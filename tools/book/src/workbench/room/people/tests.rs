use std::fs;

use super::*;
use crate::workbench::room::clock;

const MOODLE: &str = "Identifier,Full name,Email address,Status\n";
const CANVAS: &str = "Student,ID,SIS User ID\n";

fn take(register: &mut Register, roster: &str) -> Result<Vec<String>, Error> {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, roster).unwrap();
    take_a_roster(register, &Roster::read(file.path()).unwrap(), &|_| false, 50)
}

fn after(rosters: &[&str]) -> Register {
    let mut register = Register::default();
    rosters.iter().for_each(|roster| drop(take(&mut register, roster).expect(roster)));
    register
}

/// Each who is in the class, with the folder that tells who they were at first.
fn class(register: &Register) -> String {
    let row = |one: &Student| format!("{}={}", one.person.name, one.folder);
    register.present_students().map(row).collect::<Vec<_>>().join(", ")
}

fn edit(register: &mut Register, place: usize, name: &str, email: &str) {
    let details = Details { name: name.to_owned(), email: email.to_owned(), id: String::new() };
    register.students[place].person = details.of_somebody_in(register, Some(place)).unwrap();
}

#[test]
fn people_are_known_again_whatever_else_has_changed() {
    let first =
        &format!("{MOODLE}Participant 1,Ann Lee,al@x.org,\nParticipant 2,Bob Roy,br@x.org,");
    let second =
        &format!("{MOODLE}Participant 1,Bob Roy,BR@x.org,\nParticipant 2,Ann Lee,al@x.org,");
    let canvas = &format!("{CANVAS}\"Roy, Bob\",1,\n\"Lee, Ann\",2,");
    let (plain, swapped) = ("Ann Lee\nBob Roy", "Bob Roy=bob-roy, Ann Lee=ann-lee");
    let twins = "name,email\nAl Fox,mum@x.org\nDi Fox,mum@x.org";
    let namesakes = "name,email\nAnn Lee,a@x.org\nAnn Lee,b@x.org";
    let cases: &[(&[&str], &str)] = &[
        (&[first, second], swapped),
        (&[plain, second], swapped),
        (&[plain, "name,id\nBob Roy,7\nAnn Lee,8"], swapped),
        (&["name,id\nAnn Lee,08\nBob Roy,7", "Bob Roy\nAnn Lee"], swapped),
        (&[first, canvas], "Roy, Bob=bob-roy, Lee, Ann=ann-lee"),
        (&[first, "name,email\nZoe Park,al@x.org"], "Zoe Park=ann-lee"),
        (&[first, plain, "name,email\nZoe Park,al@x.org"], "Zoe Park=ann-lee"),
        (&["name,id\nAnn Le,08", "name,id\nAnn Lee,8.0"], "Ann Lee=ann-le"),
        (&[canvas, &format!("{CANVAS}\"Park, Zoe\",2,")], "Park, Zoe=lee-ann"),
        (&["name,id,email\nAl,1,a@x.org", "name,id,email\nAl,1,b@x.org"], "Al=al"),
        (&[plain, "Ann Lee\nCy Day"], "Ann Lee=ann-lee, Cy Day=cy-day"),
        (&[twins, &format!("{twins}\nCy,c@x.org")], "Al Fox=al-fox, Di Fox=di-fox, Cy=cy"),
        (&[namesakes, "name,email\nAnn Lee,b@x.org"], "Ann Lee=ann-lee-2"),
        // Somebody who left and is back, and then a later namesake of somebody who left.
        (&[first, "Bob Roy", second], swapped),
        (
            &[first, "Bob Roy", "name,email\nAnn Lee,new@x.org\nBob Roy,"],
            "Ann Lee=ann-lee-2, Bob Roy=bob-roy",
        ),
    ];
    for (rosters, expected) in cases {
        assert_eq!(class(&after(rosters)), *expected, "{rosters:?}");
    }
}

#[test]
fn any_doubt_is_refused_with_the_names() {
    let (plain, by_email) = ("Ann Lee\nBob Roy", "name,email\nAnn Lee,al@x.org\nBob Roy,br@x.org");
    let by_id = "name,id\nAnn Lee,1\nBob Roy,2";
    let namesakes = |a, b| format!("{MOODLE}Participant {a},Al,,\nParticipant {b},Al,,");
    let blind = |a| format!("Identifier,Status,Grade\nParticipant {a},,\nParticipant 2,,");
    let cases: &[(&[&str], &str, &str)] = &[
        (
            &[plain],
            "Anne Lee\nBob Roy",
            "Is its Anne Lee the room's Ann Lee whose folder is ann-lee?",
        ),
        (&["Zoe\nBob"], "Zoë\nBob", "Is its Zoë the room's Zoe"),
        (&[plain, "Bob Roy"], plain, "Ann Lee who has left"),
        (&[plain, "Bob Roy"], by_email, "Ann Lee who has left"),
        (
            &[plain],
            "name,id\nAnn Lee,1\nAnn Lee,2\nBob Roy,3",
            "Is its Ann Lee (2) the room's Ann Lee",
        ),
        (&[&namesakes(1, 2)], &namesakes(3, 4), "Is its Al (3) the room's Al (2)"),
        (&[by_email], "name,email\nAnn Lee,new@x.org\nBob Roy,br@x.org", "Ann Lee (new@x.org)"),
        (&[by_email], "name,email\nAnn Lee,br@x.org\nBob Roy,al@x.org", "the room's Bob Roy"),
        (
            &[by_id],
            "name,id\nAbe Cox,1\nAnn Lee,2\nBob Roy,3",
            "Is its Abe Cox (1) the room's Ann Lee (1)",
        ),
        (&[by_id], "name,id\nAnn Lee,1\nCy Day,2", "Is its Cy Day (2) the room's Bob Roy (2)"),
        (
            &["name,id,email\nAl,1,a@x.org\nBo,,", "Bo"],
            "name,id,email\nAl,2,a@x.org\nBo,,",
            "who has left",
        ),
        (&[&blind(1)], &blind(3), "only Moodle's numbers"),
        (&[plain], "Cy Day\nDi Fox", "nobody on it is in this room"),
    ];
    for (earlier, roster, complaint) in cases {
        let error = take(&mut after(earlier), roster).expect_err(roster).to_string();
        assert!(error.contains(complaint), "{error}");
    }
}

#[test]
fn a_roster_undoes_nothing_that_the_teacher_has_done_since_it_last_said_the_same() {
    let roster = "Ann Le\nBob Roy";
    let mut register = after(&[roster]);
    edit(&mut register, 0, "Ann Lee", "");
    remove(&mut register, 1, 50);
    let person = Details { name: "Cy Day".to_owned(), ..Details::default() };
    let person = person.of_somebody_in(&register, None).unwrap();
    add(&mut register, person, &|_| false, 50).unwrap();

    take(&mut register, roster).unwrap();
    assert_eq!(class(&register), "Ann Lee=ann-le, Cy Day=cy-day");
    take(&mut register, "Ann Le\nBob Roy\nDi Fox").unwrap();
    assert_eq!(class(&register), "Ann Lee=ann-le, Di Fox=di-fox, Cy Day=cy-day");
    take(&mut register, "Ann Lee\nCy Day").unwrap();
    assert_eq!(class(&register), "Ann Lee=ann-le, Cy Day=cy-day");
}

#[test]
fn the_cures_that_a_refusal_names_end_the_doubt() {
    let namesakes = "name,email\nAl,a@x.org\nAl,b@x.org";
    let mut register = after(&["Al"]);
    edit(&mut register, 0, "Al", "b@x.org");
    take(&mut register, namesakes).unwrap();
    assert_eq!(class(&register), "Al=al-2, Al=al");

    // A column of IDs that were only the numbers of the rows.
    let mut register = after(&["name,id\nAl,1\nBo,2"]);
    (0..2).for_each(|place| edit(&mut register, place, ["Al", "Bo"][place], ""));
    take(&mut register, "name,id\nAbe Cox,1\nAl,2\nBo,3").unwrap();
    assert_eq!(class(&register), "Abe Cox=abe-cox, Al=al, Bo=bo");

    for (is_the_same, expected) in [(true, "Al=al, Bo=bo"), (false, "Al=al-2, Bo=bo")] {
        let mut register = after(&["Al\nBo", "Bo"]);
        let person = register.students[1].person.clone();
        match is_the_same {
            true => put_back(&mut register, 1, 50),
            false => drop(add(&mut register, person, &|_| false, 50).unwrap()),
        }
        take(&mut register, "Al\nBo").unwrap();
        assert_eq!(class(&register), expected);
    }
}

#[test]
fn only_the_weeks_that_somebody_was_there_for_count() {
    let mut register = after(&["Ann\nBob"]);
    weeks::begin(&mut register, 10).due = Some(clock::at(20));
    remove(&mut register, 1, 30);
    weeks::begin(&mut register, 30).due = Some(clock::at(40));
    let cy = after(&["Cy"]).students.remove(0).person;
    add(&mut register, cy, &|_| false, 45).unwrap();
    weeks::begin(&mut register, 50);
    let counted = |register: &Register| -> Vec<String> {
        let names = |week| {
            let students = register.students_in(week).filter(|student| !week.excuses(student));
            students.map(|student| &*student.person.name).collect()
        };
        register.weeks.iter().map(names).collect()
    };
    assert_eq!(counted(&register), ["AnnBob", "Ann", "AnnCy"]);
    put_back(&mut register, 1, 60);
    assert_eq!(counted(&register), ["AnnBob", "Ann", "AnnBobCy"]);
    excuse(&mut register, 2, 1, false);
    excuse(&mut register, 0, 2, true);
    assert_eq!(counted(&register), ["AnnBobCy", "", "AnnBobCy"]);
}
