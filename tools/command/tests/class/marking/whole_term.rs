//! A term of three weeks in each system's shapes, through to the uploads.
//!
//! In the first week B is late. In the second the teacher corrects their own exercise, and marks
//! again. In the third they adjust a mark, and mark again. C stops after the first.

use std::fs;

use super::sheet::Sheet;
use super::solved;
use super::teacher::Teacher;
use super::uploads::{Upload, file, gzip, half_right, tar, under, unzip, write, zip};

const STUDENTS: [&str; 3] = ["A", "B", "C"];

#[derive(Clone, Copy, PartialEq)]
enum System {
    Moodle,
    Canvas,
    Classroom50,
}

struct Class {
    teacher: Teacher,
    system: System,
}

impl Class {
    /// Hands out a week's task, and has each student add it to their project.
    fn hand_out(&self, handout: &str, list: &str) {
        self.teacher.class(&format!("new {handout} --only {list} --exercises own"));
        for student in STUDENTS {
            self.teacher.class(&format!("update --from {handout} --dir {student}"));
        }
    }

    fn answer(&self, student: &str, id: &str, text: String) {
        write(&self.teacher.path(student), &[file(format!("exercises/{id}.rs"), text)]);
    }

    /// The download and the gradebook of a week in which these students have handed in.
    fn download(&self, week: usize, students: &str) -> Vec<Upload> {
        let (mut files, mut rows) = (Vec::new(), String::new());
        for (user, student) in (1..).zip(STUDENTS) {
            let (login, is_late) = (student.to_lowercase(), (week, student) == (1, "B"));
            let mut project = self.teacher.files(student);
            project.retain(|(path, _)| !path.starts_with("library"));
            // Moodle numbers its participants afresh each week.
            let (number, late) = (10 * week + user, if is_late { " - 1 day late" } else { "" });
            rows += &match self.system {
                System::Moodle => {
                    format!("Participant {number},Student {student},Submitted{late},,10.00,\n")
                }
                System::Canvas => format!("\"{student}, Student\",{user},\n"),
                System::Classroom50 => format!("user-{login},Student,{student}\n"),
            };
            files.extend(match self.system {
                _ if !students.contains(student) => Vec::new(),
                System::Moodle => {
                    let folder = format!("Student {student}_{number}_assignsubmission_file");
                    vec![file(format!("{folder}/my-set.tgz"), gzip(&tar(&project)))]
                }
                System::Canvas => {
                    let late = if is_late { "_LATE" } else { "" };
                    vec![file(format!("{login}student{late}_{user}_{number}_a.zip"), zip(&project))]
                }
                System::Classroom50 => {
                    under(&format!("cs-w{week}_submissions_2026/cs-w{week}-user-{login}/"), project)
                }
            });
        }
        let headings = match self.system {
            System::Moodle => "Identifier,Full name,Status,Grade,Maximum grade,Feedback comments",
            System::Canvas => "Student,ID,Week (9)\nPoints Possible,,10.00",
            System::Classroom50 => "username,first_name,last_name",
        };
        vec![file("download.zip", zip(&files)), file("book.csv", format!("{headings}\n{rows}"))]
    }

    /// Marks a week, and asserts that these points are in the marks and in both uploads.
    #[track_caller]
    fn mark(&self, week: usize, students: &str, flags: &str, points: [&str; 3]) -> Sheet {
        let (teacher, folder) = (&self.teacher, format!("w{week}"));
        write(&teacher.path(&folder), &self.download(week, students));
        let book = if self.system == System::Classroom50 { "roster" } else { "gradebook" };
        teacher.class(&format!(
            "grade {folder}/download.zip --{book} {folder}/book.csv --exercises own --partial {flags} \
             --csv week{week}.csv --feedback {folder}/pages --return {folder}/back.zip"
        ));
        let marks = Sheet::read(&teacher.read(&format!("week{week}.csv")));
        assert_eq!(marks.column("points"), points, "{:?}", marks.column("note"));

        let grades = points
            .map(|it| it.parse().map_or(String::new(), |it: f64| format!("{:.2}", 10.0 * it)));
        let filled = || Sheet::read(&teacher.read(&format!("{folder}/book-filled.csv")));
        match self.system {
            System::Moodle => assert_eq!(filled().column("Grade"), grades),
            System::Canvas => {
                let given: Vec<_> = grades.iter().filter(|it| !it.is_empty()).collect();
                assert_eq!(filled().column("Week (9)")[1..], given);
            }
            System::Classroom50 => {}
        }
        let returned = unzip(&fs::read(teacher.path(&format!("{folder}/back.zip"))).unwrap());
        let sent = (1..).zip(STUDENTS).zip(points).filter(|(_, points)| !points.is_empty());
        for ((user, student), points) in sent {
            let (login, number) = (student.to_lowercase(), 10 * week + user);
            let name = match self.system {
                System::Moodle => {
                    format!("Student {student}_{number}_assignsubmission_file/feedback.html")
                }
                System::Canvas => format!("{login}student_{user}_{number}_feedback.zip"),
                System::Classroom50 => format!("student-{login}-user-{login}-feedback.html"),
            };
            let (_, page) = returned.iter().find(|(other, _)| *other == name).expect(&name);
            let page = if self.system == System::Canvas { &unzip(page)[0].1 } else { page };
            assert!(
                String::from_utf8_lossy(page).contains(&format!("<b>{points} of 1</b>")),
                "{name}"
            );
        }
        marks
    }
}

fn term(system: System) {
    let class = Class { teacher: Teacher::with(&[]), system };
    let teacher = &class.teacher;
    teacher.class("draft week2_shapes --exercises own");
    STUDENTS
        .iter()
        .for_each(|student| drop(teacher.class(&format!("new {student} --only step1a"))));

    class.hand_out("handout1", "step4c");
    STUDENTS
        .iter()
        .for_each(|student| class.answer(student, "step4c_twins", solved("step4c_twins")));
    class.mark(1, "AC", "--only step4c", ["1", "", "1"]);
    let marks = class.mark(1, "ABC", "--only step4c", ["1", "1", "1"]);
    assert_eq!(marks.column("late")[1], if system == System::Classroom50 { "" } else { "yes" });

    // The teacher's check has a slip, and its correction needs a new line in the students' file.
    teacher.edit("own/checks/week2_shapes.rs", "(81, 162)", "(81, 163)");
    class.hand_out("handout2", "week2");
    for student in ["A", "B"] {
        let answer = "cards.iter().map(|card| card.digits()[0] + 1).sum()";
        teacher.edit(&format!("{student}/exercises/week2_shapes.rs"), "todo!()", answer);
    }
    class.mark(2, "AB", "--only week2", ["0.5", "0.5", ""]);
    teacher.edit("own/week2_shapes.rs", "set::Card;", "set::Card;\n\npub const MOST: usize = 162;");
    teacher.edit("own/checks/week2_shapes.rs", "(81, 163)", "(81, answer::MOST)");
    class.hand_out("handout2b", "week2");
    class.mark(2, "AB", "--only week2", ["1", "1", ""]);

    class.hand_out("handout3", "step4a");
    class.answer("A", "step4a_digits", solved("step4a_digits"));
    class.answer("B", "step4a_digits", half_right());
    class.mark(3, "AB", "--only step4a", ["1", "0.5", ""]);
    write(&teacher.path(""), &[file("adjust.csv", "student,task,points\nStudent B,step4a,0.9")]);
    class.mark(3, "AB", "--only step4a --adjust adjust.csv", ["1", "0.9", ""]);

    teacher.class("term week1.csv week2.csv week3.csv --csv term.csv --html term.html");
    let term = Sheet::read(&teacher.read("term.csv"));
    assert_eq!(term.column("points"), ["1", "3", "2.9"]);
    assert_eq!(term.column("falling behind"), ["no work in the last 2 weeks", "", ""]);
    assert!(teacher.read("term.html").contains("0.9*"));
}

#[test]
#[ignore = "it marks six times"]
fn in_moodle() {
    term(System::Moodle);
}

#[test]
#[ignore = "it marks six times"]
fn in_canvas() {
    term(System::Canvas);
}

#[test]
#[ignore = "it marks six times"]
fn in_classroom_50() {
    term(System::Classroom50);
}
