//! The register as `room.json` has it.

use std::path::Path;

use serde_json::{Value, json};
use set_by_step::stage::{Error, io};
use set_by_step_class::files::{self, file};

use super::{Deadline, Exception, PRIVATE, Register, Student, Week};
use crate::marking::roster::{Person, System};

pub const FILE: &str = ".room/room.json";
/// Format 1 was a copy of the roster, and lists of tasks.
const FORMAT: u64 = 2;
const SYSTEMS: [(System, &str); 3] =
    [(System::Moodle, "moodle"), (System::Canvas, "canvas"), (System::Other, "other")];

pub fn read(folder: &Path) -> Result<Register, Error> {
    let path = folder.join(FILE);
    let damaged = |fault: &str| {
        let path = path.display();
        Error::failed(format!("{path} is damaged: {fault}. Mend it, or put back a copy of it."))
    };
    let json: Value = serde_json::from_str(&io::read_file(&path)?.text())
        .map_err(|fault| damaged(&fault.to_string()))?;
    if json["format"].as_u64() > Some(FORMAT) {
        let room = folder.display();
        return Err(Error::failed(format!("{room} is from a later release. Install the latest.")));
    }
    register(&json).ok_or_else(|| damaged("a student or a week is not whole"))
}

pub fn write(register: &Register, folder: &Path) -> Result<(), Error> {
    let json = json!({
        "format": FORMAT,
        "students": Value::from_iter(register.students.iter().map(student_json)),
        "weeks": Value::from_iter(register.weeks.iter().map(week_json)),
        "given": register.given,
        "lastRoster": register.last_roster,
    });
    files::replace(&folder.join(PRIVATE), &[file("room.json", format!("{json:#}\n"))])
}

fn register(json: &Value) -> Option<Register> {
    let weeks = json["weeks"].as_array()?.iter().zip(1..);
    Some(Register {
        students: json["students"].as_array()?.iter().map(student).collect::<Option<_>>()?,
        weeks: weeks.map(|(json, number)| week(json, number)).collect::<Option<_>>()?,
        given: texts(&json["given"])?,
        last_roster: texts(&json["lastRoster"])?,
    })
}

fn student(json: &Value) -> Option<Student> {
    let is_inside = |name: &String| !name.is_empty() && !name.contains(['/', '\\', '.']);
    Some(Student {
        id: text(&json["id"])?,
        folder: text(&json["folder"]).filter(is_inside)?,
        person: person(&json["person"])?,
        listed: person(&json["listed"]),
        first_week: json["firstWeek"].as_u64()? as usize,
        last_week: json["lastWeek"].as_u64().map(|number| number as usize),
        has_a_project: json["hasAProject"].as_bool()?,
    })
}

fn student_json(student: &Student) -> Value {
    json!({
        "id": student.id,
        "folder": student.folder,
        "person": person_json(&student.person),
        "listed": student.listed.as_ref().map(person_json),
        "firstWeek": student.first_week,
        "lastWeek": student.last_week,
        "hasAProject": student.has_a_project,
    })
}

fn person(json: &Value) -> Option<Person> {
    let group = |pair: &Value| Some((text(&pair[0])?, text(&pair[1])?));
    Some(Person {
        name: text(&json["name"])?,
        id: text(&json["id"])?,
        system: SYSTEMS.into_iter().find(|&(_, name)| json["system"] == name)?.0,
        participant: text(&json["participant"])?,
        logins: texts(&json["logins"])?,
        groups: json["groups"].as_array()?.iter().map(group).collect::<Option<_>>()?,
        is_staff: json["isStaff"].as_bool()?,
        ..Person::default()
    })
}

fn person_json(person: &Person) -> Value {
    json!({
        "name": person.name,
        "id": person.id,
        "system": SYSTEMS.iter().find(|(system, _)| *system == person.system).map(|it| it.1),
        "participant": person.participant,
        "logins": person.logins,
        "groups": person.groups,
        "isStaff": person.is_staff,
    })
}

fn week(json: &Value, number: usize) -> Option<Week> {
    let exception = |(id, json): (&String, &Value)| {
        let (due, accepted) = (deadline(&json["due"])?, deadline(&json["accepted"])?);
        Some((id.clone(), Exception { due, is_excused: json["isExcused"].as_bool()?, accepted }))
    };
    let command = &json["command"];
    Some(Week {
        number,
        tasks: texts(&json["tasks"])?,
        due: deadline(&json["due"])?,
        ended: deadline(&json["ended"])?,
        is_catching_up_open: json["isCatchingUpOpen"].as_bool()?,
        exceptions: json["exceptions"].as_object()?.iter().map(exception).collect::<Option<_>>()?,
        command: texts(&command["tasks"]).map(|tasks| (tasks, command["due"].as_u64())),
    })
}

fn week_json(week: &Week) -> Value {
    let exception = |(id, Exception { due, is_excused, accepted }): (&String, &Exception)| {
        let (due, accepted) = (deadline_json(due), deadline_json(accepted));
        (id.clone(), json!({ "due": due, "isExcused": is_excused, "accepted": accepted }))
    };
    json!({
        "tasks": week.tasks,
        "due": deadline_json(&week.due),
        "ended": deadline_json(&week.ended),
        "isCatchingUpOpen": week.is_catching_up_open,
        "exceptions": Value::Object(week.exceptions.iter().map(exception).collect()),
        "command": week.command.as_ref().map(|(tasks, due)| json!({ "tasks": tasks, "due": due })),
    })
}

/// The outer `None` is for damage, which must not pass for a week with no deadline.
fn deadline(json: &Value) -> Option<Option<Deadline>> {
    if json.is_null() {
        return Some(None);
    }
    Some(Some(Deadline { time: json["time"].as_u64()?, words: text(&json["words"])? }))
}

fn deadline_json(deadline: &Option<Deadline>) -> Value {
    deadline.as_ref().map_or(Value::Null, |it| json!({ "time": it.time, "words": it.words }))
}

fn text(json: &Value) -> Option<String> {
    json.as_str().map(str::to_owned)
}

fn texts(json: &Value) -> Option<Vec<String>> {
    json.as_array()?.iter().map(text).collect()
}
