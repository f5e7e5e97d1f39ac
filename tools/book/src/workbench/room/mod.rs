//! A workbench for each student of a class, and a page for their teacher.

mod clock;
mod comments;
mod deadlines;
mod entrance;
mod fault;
mod folder;
mod links;
mod looking_in;
mod notice;
mod overview;
mod people;
mod register;
mod released;
mod session;
mod state;
mod student;
mod teacher;
mod weeks;

use std::fs;
use std::io::ErrorKind;
use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr};
use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result, bail};
use axum::Router;
use set_by_step::stage::Error;
use set_by_step_class::history::{self, Time};
use set_by_step_command::marking::roster::Roster;
use set_by_step_command::room::Register;

use super::options::RoomOptions;
use super::state::{Workbench, cache};
use super::system;
use super::toolchain::{self, Toolchain};
use folder::RoomFolder;
use links::{Holder, Links};
pub use register::LiveRegister;
use state::Room;

/// Makes or reopens a room. Gives its routes, and the teacher's link.
pub fn open(
    course: &Path,
    options: &RoomOptions,
    site: Router,
    address: SocketAddr,
) -> Result<(Router, String)> {
    toolchain::sandbox_with(Default::default())?;
    let plan = || {
        let (folder, mut register) =
            RoomFolder::read(&options.folder, options.exercises.as_deref())?;
        let news = follow_the_command(options, &folder, &mut register, history::now())?;
        let links = Links::read(&folder.private(), &register.students)?;
        Ok::<_, Error>((folder, register, links, news))
    };
    // This is a trial, so that whatever is to be refused is refused before anything is written.
    let (folder, register, ..) = plan()?;
    let shown = options.folder.display();
    let lock = match system::claim(folder.path()) {
        Err(cause) if cause.kind() == ErrorKind::WouldBlock => {
            bail!("{shown} is open already. Stop the other `cargo book` first.")
        }
        other => other.with_context(|| format!("cannot write in {shown}"))?,
    };
    // The command may end a week, and all that is on the disk by now is in time for that.
    register.present_students().for_each(|student| folder.look_at(student));
    let (folder, register, links, mut news) = plan()?;
    folder.keep_the_exercises()?;
    let register = Arc::new(LiveRegister::create(folder.path(), register)?);
    links.give_to(register.read().present_students().filter(|one| !one.has_a_project))?;

    // A server that was killed has left its jobs behind.
    let jobs = folder.private().join("jobs");
    let _ = fs::remove_dir_all(&jobs);
    let toolchain = Toolchain::for_a_room(&cache(course), &jobs, links.file())?;
    let workbench = Workbench::new(course, toolchain, Some(Arc::clone(&register)))?;
    let room = Arc::new(Room::new(folder, register, links, workbench, lock));

    let count = room.register().present_students().count();
    eprintln!("Getting the projects of {count} students ready.");
    room.hand_out(&|_| true)?;
    for learner in room.seats().into_iter().filter_map(|seat| seat.learner.ok()) {
        let fault = room.workbench.judge_what_was_checked_before(&learner).err();
        news.extend(fault.map(|fault| format!("{} may lack some ticks: {fault}", learner.name())));
    }
    deadlines::watch(&room);
    news.extend(what_needs_a_look(&room));
    news.iter().for_each(|line| eprintln!("{line}"));

    eprintln!("{}", who_can_come(address));
    let link = room.links.of(&Holder::Teacher).expect("`Links::read` gives the teacher one");
    let link = format!("http://{}{}", reachable(address), link.path());
    Ok((entrance::routes(room, site), link))
}

/// Changes `register` as the command line asks, and says how the room then stands.
fn follow_the_command(
    options: &RoomOptions,
    folder: &RoomFolder,
    register: &mut Register,
    now: Time,
) -> Result<Vec<String>, Error> {
    // A room of format 1 kept its students' IDs only in their links, which may be gone.
    for student in register.students.iter_mut().filter(|one| !links::is_an_id(&one.id)) {
        student.id = links::new_id()?;
    }
    let tasks = options.only.as_deref().map(|list| folder.choose(list)).transpose()?;
    let due = options.due.as_deref().map(clock::read).transpose()?;
    let remark = weeks::follow_the_command(register, tasks, due, now)?;
    folder.note_what_is_given(register);

    let mut news = match &options.roster {
        Some(path) => {
            people::take_a_roster(register, &Roster::read(path)?, &|it| folder.has(it), now)?
        }
        None if register.students.is_empty() => {
            return Err(Error::usage("a new room needs --roster FILE."));
        }
        None => Vec::new(),
    };
    news.extend(remark);
    news.extend(register.present_week().map(|week| weeks::in_words(week, now)));
    Ok(news)
}

fn what_needs_a_look(room: &Room) -> impl Iterator<Item = String> {
    let faults = room.seats().into_iter().filter_map(|seat| {
        Some(format!("{} cannot come in. {}", seat.student.person.name, seat.learner.err()?))
    });
    let unclaimed = room.folder.unclaimed(&room.register()).into_iter();
    faults.chain(
        unclaimed.map(|name| format!("The folder {name} is no student's. It is left as it is.")),
    )
}

fn who_can_come(address: SocketAddr) -> &'static str {
    match address.ip().is_loopback() {
        true => "Only this machine can reach the room: --listen lets others in. Your own link is:",
        false => {
            "Without HTTPS, anyone who can watch this network can read the links. The book's page \
             \"A room on a server\" has the cure. Your own link is:"
        }
    }
}

/// An address such as 0.0.0.0 can be listened on, but not visited.
fn reachable(address: SocketAddr) -> SocketAddr {
    match address {
        _ if !address.ip().is_unspecified() => address,
        SocketAddr::V4(_) => (Ipv4Addr::LOCALHOST, address.port()).into(),
        SocketAddr::V6(_) => (Ipv6Addr::LOCALHOST, address.port()).into(),
    }
}
