//! Begins weeks, and changes them.

use set_by_step::stage::Error;
use set_by_step_class::history::Time;
use set_by_step_command::room::{Deadline, Register, Week};

use super::clock;

/// Ends the present week, and begins one that has no tasks yet.
pub fn begin(register: &mut Register, now: Time) -> &mut Week {
    if let Some(present) = register.weeks.last_mut() {
        present.ended = Some(clock::at(now));
    }
    let place = register.weeks.len();
    register.weeks.push(Week { number: place + 1, ..Week::default() });
    &mut register.weeks[place]
}

/// The week with this `number`, to change.
pub fn numbered(register: &mut Register, number: usize) -> Result<&mut Week, Error> {
    register.week(number)?;
    Ok(&mut register.weeks[number - 1])
}

/// The number of the first week that somebody who comes `now` can still do.
pub fn first_open(register: &Register, now: Time) -> usize {
    let is_open = |week: &&Week| week.deadline().is_none_or(|deadline| now <= deadline.time);
    register.present_week().filter(is_open).map_or(register.weeks.len() + 1, |week| week.number)
}

/// Does what `--only` and `--due` ask. A command that has been obeyed before changes nothing.
/// Gives a remark, if the teacher may have expected a new week.
pub fn follow_the_command(
    register: &mut Register,
    tasks: Option<Vec<String>>,
    due: Option<Deadline>,
    now: Time,
) -> Result<Option<String>, Error> {
    let Some(tasks) = tasks else {
        return due.map_or(Ok(()), |due| move_the_deadline(register, due)).map(|()| None);
    };
    let time = due.as_ref().map(|due| due.time);
    let has_them = |week: &Week| {
        week.tasks == tasks || week.command.as_ref().is_some_and(|(given, _)| *given == tasks)
    };
    let present = register.weeks.len();
    let week = match register.weeks.iter_mut().rev().find(|week| has_them(week)) {
        Some(week) => week,
        None => {
            let week = begin(register, now);
            week.tasks = tasks.clone();
            week
        }
    };
    let command = Some((tasks, time));
    if due.is_some() && week.command != command && week.due != due {
        if week.number < present {
            return Err(Error::usage(format!(
                "those are the tasks of week {}, and the room has come to week {present}. Leave \
                 out --only and --due, and then under Weeks, change that week or begin another.",
                week.number
            )));
        }
        week.due = due;
    }
    if time.is_some() || week.command.is_none() {
        week.command = command;
    }
    Ok((week.number < present).then(|| {
        format!(
            "Those are the tasks of week {}. To set them again, begin a week under Weeks.",
            week.number
        )
    }))
}

fn move_the_deadline(register: &mut Register, due: Deadline) -> Result<(), Error> {
    let time = Some(due.time);
    if register.weeks.iter().filter_map(|week| week.command.as_ref()).all(|it| it.1 != time) {
        let no_week = Error::usage("--due is for a week's tasks, so it needs --only LIST.");
        let present = register.weeks.last_mut().ok_or(no_week)?;
        present.command.get_or_insert((present.tasks.clone(), None)).1 = time;
        present.due = Some(due);
    }
    Ok(())
}

/// The week in a sentence.
pub fn in_words(week: &Week, now: Time) -> String {
    let due = match week.deadline() {
        Some(due) if due.time < now => format!("Its deadline has passed: {}", due.words),
        Some(due) => format!("It is due by {}", due.words),
        None => "It has no deadline".to_owned(),
    };
    format!("Week {} has {}. {due}.", week.number, week.tasks.join(", "))
}

#[cfg(test)]
mod tests {
    use set_by_step_class::tasks::Milestone;

    use super::*;

    fn command(register: &mut Register, task: &str, due: Option<Time>) -> Result<(), Error> {
        follow_the_command(register, Some(vec![task.to_owned()]), due.map(clock::at), 50).map(drop)
    }

    fn deadlines(register: &Register) -> Vec<Option<Time>> {
        register.weeks.iter().map(|week| week.deadline().map(|due| due.time)).collect()
    }

    #[test]
    fn the_same_command_undoes_nothing_that_was_done_on_the_page() {
        let mut register = Register::default();
        command(&mut register, "game1", Some(100)).unwrap();
        register.weeks[0].tasks.push("step1a_grid".to_owned());
        register.weeks[0].due = Some(clock::at(200));
        for has_begun_the_next in [false, true] {
            if has_begun_the_next {
                begin(&mut register, 60).tasks = vec!["game2".to_owned()];
            }
            let before = register.clone();
            for due in [Some(100), None, Some(100)] {
                command(&mut register, "game1", due).unwrap();
                assert_eq!(register, before);
            }
        }
    }

    #[test]
    fn catching_up_reaches_to_the_step_before_this_weeks() {
        let mut register = Register::default();
        for (task, last) in [
            ("game1", None),
            ("mine", Some("game1")),
            ("step4a_digits", Some("game3")),
            ("game6", Some("game5")),
            ("pixel2", Some("pixel1")),
        ] {
            command(&mut register, task, None).unwrap();
            let open = Milestone::all().take_while(|&it| register.may_catch_up(it));
            assert_eq!(open.last().map(Milestone::id), last, "{task}");
        }
    }

    #[test]
    fn other_tasks_begin_a_week_and_another_deadline_moves_the_present_one() {
        let mut register = Register::default();
        command(&mut register, "game1", None).unwrap();
        assert_eq!(deadlines(&register), [None]);
        command(&mut register, "game2", Some(100)).unwrap();
        command(&mut register, "game2", Some(200)).unwrap();
        assert_eq!(deadlines(&register), [Some(50), Some(200)]);
        let error = command(&mut register, "game1", Some(300)).unwrap_err().to_string();
        assert!(error.contains("the tasks of week 1"), "{error}");
        assert_eq!([200, 201].map(|now| first_open(&register, now)), [2, 3]);

        for _ in 0..2 {
            follow_the_command(&mut register, None, Some(clock::at(400)), 60).unwrap();
            begin(&mut register, 70);
        }
        assert_eq!(deadlines(&register), [Some(50), Some(400), Some(70), None]);
    }
}
