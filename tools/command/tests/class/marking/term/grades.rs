//! `class term --weights`: the grade, from the weeks and the paper tests.

use crate::marking::in_process::Teacher;
use crate::marking::sheet::Sheet;
use crate::marking::uploads::{file, write};
use crate::marking::{PERCENT, assert_has, earning};

const ALL: &str = "test1.csv week1.csv week2.csv --weights=week=40,test=60";

/// A week as a room writes it, out of 10. Each row is `name,account,room id,points,note`.
fn week(rows: &str) -> String {
    let rows: String = rows.lines().map(|row| format!("{row},10,yes,,\n")).collect();
    format!("name,account,room id,points,note,points possible,on roster,passed,out of\n{rows}")
}

/// A teacher with two weeks, and a test out of 20 whose rows are `name,points`.
fn teacher([first, second]: [&str; 2], test: &str) -> Teacher {
    let test: String = test.lines().map(|row| format!("{row},20\n")).collect();
    Teacher::with(&[
        file("week1.csv", week(first)),
        file("week2.csv", week(second)),
        file("test1.csv", format!("name,points,points possible\n{test}")),
    ])
}

/// What is printed, and `name=percent` for each student, by name.
#[track_caller]
fn grades(teacher: &Teacher, arguments: &str) -> (String, Vec<String>) {
    let printed = teacher.term(&format!("{arguments} --csv term.csv")).unwrap();
    let term = Sheet::read(&teacher.read("term.csv"));
    let pairs = term.column("name").into_iter().zip(term.column("percent"));
    let mut grades: Vec<String> = pairs.map(|(name, grade)| format!("{name}={grade}")).collect();
    grades.sort();
    (printed, grades)
}

#[test]
fn each_kind_of_gap_in_the_marks_has_its_own_effect() {
    let teacher = teacher(
        [
            "Al,,a,10,\nBo,,b,,not marked: nothing was handed in\nCy,,c,,not marked: a link\n\
             Di,,d,EX,\nEd,,e,8,\nGus,,g,10,\nHal,,h,EX,\nIda,,i,5,",
            "Al,,a,5,\nBo,,b,10,\nCy,,c,10,\nDi,,d,9,\nEd,,e,6,\nFlo,,f,5,\nHal,,h,EX,\nIda,,i,5,",
        ],
        "Al,10\nBo,20\nCy,20\nDi,0\nEd,ex\nFlo,15\nGus,20\nHal,EX\nIda,",
    );
    let (printed, grades) = grades(&teacher, &format!("{ALL} --html term.html"));
    // Al has 40 × 15/20 + 60 × 10/20. Ed's test is shared out. Flo came in week 2, and Gus left.
    let expected = ["Al=60", "Bo=80", "Cy=", "Di=36", "Ed=70", "Flo=65", "Gus=", "Hal=", "Ida="];
    assert_eq!(grades, expected);
    let notes = [
        "The grade is 40% for week1 and week2; 60% for test1.",
        "Bo: nothing was handed in for week1, which counts as 0.",
        "Cy has no grade: no mark yet in week1.",
        "Flo: excused from week1.",
        "Gus has no grade: no row in week2.",
        "Ida has no grade: no mark yet in test1.",
    ];
    assert_has(&printed, &notes);
    assert_has(&teacher.read("term.html"), &[&notes[..], &["<b>36%</b>"]].concat());
    let term = Sheet::read(&teacher.read("term.csv"));
    let of_di = ["week1", "points", "points possible", "weeks with no mark"];
    assert_eq!(of_di.map(|heading| term.cell("Di", heading)), ["EX", "9", "30", "0"]);
}

#[test]
fn a_student_stays_one_when_their_name_and_address_change() {
    let weeks = ["Al Lea,a@x,a,10,\nBo,b@x,b,2,", "Al Lee,al@x,a,0,\nBo,b@x,c,10,"];
    for name in ["Al Lea", "al  lee", "\"Lee, Al\""] {
        let (_, grades) = grades(&teacher(weeks, &format!("{name},20")), ALL);
        // The second Bo is another person, whatever they are called.
        assert_eq!(grades, ["Al Lee=80", "Bo=", "Bo="], "{name}");
    }
    assert_has(&teacher(weeks, "Bo,20").term(ALL).unwrap_err(), &["which Bo is which in test1"]);

    let (printed, grades) = grades(&teacher(weeks, "Al Leigh,20"), ALL);
    assert_eq!(grades[..2], ["Al Lee=", "Al Leigh="]);
    assert_has(&printed, &["Al Leigh has no grade: no row in week1 and week2.", "names the same"]);
}

#[test]
fn a_week_without_a_row_is_excused_only_if_the_student_was_not_in_the_class() {
    let teacher = Teacher::with(&[
        earning("one/Al/", 70),
        earning("one/Bo/", 70),
        earning("two/Al/", 90),
        earning("two/Cy/", 90),
    ]);
    let mark = |rosters: Option<[&str; 2]>| {
        for (at, name) in ["one", "two"].into_iter().enumerate() {
            let roster = rosters.map(|it| teacher.write("class.txt", it[at]));
            let roster = roster.map_or("", |()| " --roster class.txt");
            teacher.grade(&format!("{name} {PERCENT} --csv w{at}.csv --replace{roster}"));
        }
        grades(&teacher, "w0.csv w1.csv --weights=w=1").1
    };
    assert_eq!(mark(Some(["Al\nBo", "Al\nBo\nCy"])), ["Al=80", "Bo=35", "Cy=90"]);
    // With no roster, Cy may have been there and sent nothing.
    assert_eq!(mark(None), ["Al=80", "Bo=35", "Cy="]);
    // Cy may be Bo, under a corrected name.
    assert_eq!(mark(Some(["Al\nBo", "Al\nCy"])), ["Al=80", "Bo=", "Cy="]);
}

#[test]
fn a_typed_sheet_is_read_as_people_type_and_save_it() {
    let teacher = teacher(["Al,a@x,a,10,\nBo,b@x,b,10,"; 2], "");
    for text in [
        "Test 1\n\nStudent;Points;Points Possible\r\nAl ;12,5;20\r\nBO; Ex ;\r\n;;\r\n",
        "points possible\tname\tid\tpoints\n20\tAl\ts1\t12.50\n20.0\tBo\ts2\tEX\n20\t\t\t",
        "name,email,points,out of\nAlbert,A@x,12.5,20\nBo,,EX,20",
    ] {
        teacher.write("test1.csv", text);
        assert_eq!(grades(&teacher, ALL).1, ["Al=77.5", "Bo=100"], "{text}");
    }
    for (rows, cause) in [
        ("Al,125,20", "line 2 has 125 points, of 20"),
        ("Al,absent,20", "0 for no work, or else EX"),
        ("Al,12/20,20", "line 2 has \"12/20\""),
        ("Al,12,5,20", "line 2 do not fit"),
        ("Al,1,20\nBo,1,21", "line 3 needs the same points possible"),
        ("Al,1,20\nAl,2,20", "a row that is there twice"),
        (",1,20", "line 2 needs a name"),
    ] {
        teacher.write("test1.csv", format!("name,points,points possible\n{rows}"));
        assert_has(&teacher.term(ALL).unwrap_err(), &["test1", cause]);
    }
}

#[test]
fn every_sheet_needs_one_weight_and_counts_once() {
    let teacher = teacher(["Al,,a,10,", "Al,,a,0,"], "Al,20");
    for (weights, cause) in [
        ("week=40", "no weight fits test1.csv"),
        ("week=40,test=50,exam=10", "\"exam=10\": no sheet's name begins so"),
        ("week=40,week2=10,test=50", "more than one weight fits week2.csv"),
        ("week=-40,test=60", "a number from 0"),
        ("week,test", "as in test=60"),
        ("week=0,test=0", "nothing to count"),
    ] {
        let refusal = teacher.term(&ALL.replace("week=40,test=60", weights)).unwrap_err();
        assert_has(&refusal, &[cause]);
    }
    assert_eq!(grades(&teacher, &ALL.replace("week=40,test=60", "Week=2,test=3")).1, ["Al=80"]);
    assert_has(&teacher.term("week1.csv term.csv").unwrap_err(), &["a term's marks already"]);

    let again = week("Al,,a,10,");
    write(&teacher.path(""), &["week1.backup-1.csv", "week1(1).csv"].map(|it| file(it, &*again)));
    let (printed, grades) = grades(&teacher, &format!("week1.backup-1.csv {ALL}"));
    assert_eq!(grades, ["Al=80"]);
    assert_has(&printed, &["week1.backup-1.csv is left out"]);
    assert_has(&teacher.term(&format!("week1(1).csv {ALL}")).unwrap_err(), &["second download"]);
}

#[test]
fn the_grade_goes_into_either_gradebook_and_replaces_nothing_unasked() {
    let weeks = "Al Lee,a@x,a,10,\nBo,b@x,b,5,\nCy,c@x,c,EX,\nDi,d@x,d,,\nEd,e@x,e,1,";
    let teacher = teacher([weeks; 2], "Al Lee,10\nBo,20\nCy,EX\nDi,20\nEd,1");
    let fill = |flags: &str, column: &str| {
        let printed = teacher.term(&format!("{ALL} --gradebook book.csv{flags}")).unwrap();
        (printed, Sheet::read(&teacher.read("book-filled.csv")).column(column).join("|"))
    };
    teacher.write(
        "book.csv",
        "Identifier,Full name,Email address,Grade,Maximum grade\nParticipant 9,Albert,a@x,,10\n\
         Participant 8,Bo,b@x,3,10\nParticipant 7,Cy,c@x,,10\nParticipant 6,Di,d@x,,10\n\
         Participant 5,Ed,another@x,,10\n",
    );
    let (printed, cells) = fill("", "Grade");
    assert_eq!(cells, "7.00|3|||");
    assert_has(&printed, &["only --replace would make that 8.00", "gradebook is Ed (e@x)'s"]);
    teacher.write("book-filled.csv", teacher.read("book-filled.csv").replace("7.00", "7.5"));
    assert_eq!(fill("", "Grade").1, "7.5|3|||");
    assert_eq!(fill(" --replace", "Grade").1, "7.00|8.00|||");

    teacher.write(
        "book.csv",
        "Student,ID,SIS Login ID,Week (1),Term (2)\nPoints Possible,,,10,100\n\
         \"Lee, Al\",1,alee,4,\nCy,3,c@x,,\nDi,4,d@x,,\n",
    );
    assert_eq!(fill(" --column Term", "Term (2)").1, "100|70.00|EX");
}

#[test]
fn a_class_that_moves_to_a_new_room_is_found_there() {
    let teacher = teacher(["Al,,a,10,\nBo,b@x,b,0,", "Al,,c,0,\nBob,b@x,d,5,"], "Al,20\nBo,10");
    assert_eq!(grades(&teacher, ALL).1, ["Al=80", "Bob=40"]);
}
