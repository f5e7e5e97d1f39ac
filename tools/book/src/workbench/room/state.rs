//! A room that is open, and a seat in it for each student.

use std::collections::HashMap;
use std::fs::File;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;

use axum::http::StatusCode;
use set_by_step::stage::{self, Error};
use set_by_step_class::files;
use set_by_step_class::history::{self, Time};
use set_by_step_class::project::marker::{MARKER, Marker};
use set_by_step_command::room::{Register, Student};

use super::fault::Fault;
use super::folder::RoomFolder;
use super::links::{Holder, Links};
use super::register::LiveRegister;
use crate::workbench::learner::Learner;
use crate::workbench::project::LiveProject;
use crate::workbench::queue::Quotas;
use crate::workbench::reply::{Refusal, Reply};
use crate::workbench::state::Workbench;

/// Making a project is mostly waiting for the disk.
const AT_ONCE: usize = 8;

pub struct Room {
    pub folder: RoomFolder,
    pub workbench: Arc<Workbench>,
    pub links: Links,
    pub teachers_quotas: Quotas,
    register: Arc<LiveRegister>,
    /// Those whose projects are open and have all their tasks, by their IDs.
    learners: Mutex<HashMap<String, Arc<Learner>>>,
    /// Keeps other servers out.
    _lock: File,
}

/// A student who is in the class, with their workbench, or what keeps them from it.
pub struct Seat {
    pub student: Student,
    pub learner: Result<Arc<Learner>, Fault>,
}

impl Room {
    pub fn new(
        folder: RoomFolder,
        register: Arc<LiveRegister>,
        links: Links,
        workbench: Workbench,
        lock: File,
    ) -> Room {
        let (workbench, teachers_quotas) = (Arc::new(workbench), Quotas::new());
        let learners = Mutex::default();
        Room { folder, workbench, links, teachers_quotas, register, learners, _lock: lock }
    }

    /// Its people and its weeks, as they are at this moment.
    pub fn register(&self) -> Arc<Register> {
        self.register.read()
    }

    /// Makes all of a change to its people or its weeks, or none. Then everyone is given what that
    /// means for them: a link and a project, or new tasks.
    pub fn change<T>(&self, change: impl FnOnce(&mut Register, Time) -> Reply<T>) -> Reply<T> {
        let before = self.register();
        // The change may make this moment a deadline, by ending a week or accepting late work.
        before.present_students().for_each(|student| self.folder.look_at(student));
        let outcome = self.register.change(|register| {
            let outcome = change(register, history::now())?;
            self.folder.note_what_is_given(register);
            Reply::Ok(outcome)
        })?;
        let after = self.register();
        let is_for_all = before.given != after.given;
        self.hand_out(&|student| is_for_all || before.student(&student.id) != Some(student))?;
        for student in after.present_students() {
            self.learners().get(&student.id).inspect(|it| it.rename(after.name_of(student)));
        }
        Ok(outcome)
    }

    /// Gives a project with all the tasks so far to each student who `is_due` one. Where that
    /// fails, their [`Seat`] says why.
    pub fn hand_out(&self, is_due: &dyn Fn(&Student) -> bool) -> Result<(), Error> {
        let register = self.register();
        let students: Vec<_> = register.present_students().filter(|one| is_due(one)).collect();
        self.links.give_to(students.iter().copied().filter(|student| !student.has_a_project))?;
        let serve = |student: &&Student| {
            if self.open(student).is_err() {
                self.learners().remove(&student.id);
            }
        };
        thread::scope(|scope| {
            for share in students.chunks(students.len().div_ceil(AT_ONCE).max(1)) {
                scope.spawn(|| share.iter().for_each(serve));
            }
        });
        self.register.change(|register| {
            for student in &mut register.students {
                student.has_a_project |= self.learners().contains_key(&student.id);
            }
            Ok(())
        })
    }

    /// The class, in the roster's order.
    pub fn seats(&self) -> Vec<Seat> {
        let seat =
            |student: &Student| Seat { student: student.clone(), learner: self.seat(student) };
        self.register().present_students().map(seat).collect()
    }

    /// The workbench of the student with this ID. A refusal is in words for that student.
    pub fn learner(&self, id: &str) -> Reply<Arc<Learner>> {
        let register = self.register();
        let student = register.student(id).filter(|student| !student.has_left());
        let student =
            student.ok_or(Refusal::new(StatusCode::NOT_FOUND, "There is no such student."))?;
        self.seat(student).map_err(|fault| fault.refusal())
    }

    /// Does what [`Fault::cure`] offers, if `student` still has a fault that the room can mend.
    pub fn mend(&self, student: &Student) -> Reply<()> {
        let given = &self.register().given;
        match self.seat(student) {
            Err(Fault::NoFolder(_)) => self.folder.make_project(student, given)?,
            Err(Fault::Marker) => self.folder.mend_marker(student, given)?,
            Err(Fault::Link) => drop(self.links.replace(&Holder::Student(student.id.clone()))?),
            Err(Fault::Other(_)) | Ok(_) => {}
        }
        Ok(())
    }

    /// It looks at the disk each time, so damage is seen at once, and so is its repair.
    pub fn seat(&self, student: &Student) -> Result<Arc<Learner>, Fault> {
        let known = self.learners().get(&student.id).cloned();
        let learner = match known.filter(|learner| learner.project.current().is_ok()) {
            Some(learner) => learner,
            None => {
                self.learners().remove(&student.id);
                self.open(student)?
            }
        };
        self.links.of(&Holder::Student(student.id.clone())).ok_or(Fault::Link)?;
        Ok(learner)
    }

    fn open(&self, student: &Student) -> Result<Arc<Learner>, Fault> {
        let (register, folder) = (self.register(), self.folder.path().join(&student.folder));
        let other = |error: Error| Fault::Other(error.to_string());
        if !student.has_a_project {
            self.folder.make_project(student, &register.given).map_err(other)?;
        } else if !folder.is_dir() {
            return Err(Fault::NoFolder(student.folder.clone()));
        }
        self.folder.update_project(student, &register.given).map_err(|error| {
            let is_whole = |bytes: Vec<u8>| Marker::parse(&stage::decode(&bytes)).is_ok();
            // One that cannot be read just now is not damaged, and must not be mended.
            match files::read_if_there(&folder.join(MARKER)).map(|it| it.is_some_and(is_whole)) {
                Ok(false) => Fault::Marker,
                _ => other(error),
            }
        })?;
        let project = LiveProject::open(&folder).map_err(other)?;
        let new =
            Learner::new(student.id.clone(), register.name_of(student), project).map_err(other)?;
        Ok(Arc::clone(self.learners().entry(student.id.clone()).or_insert(Arc::new(new))))
    }

    fn learners(&self) -> MutexGuard<'_, HashMap<String, Arc<Learner>>> {
        self.learners.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
