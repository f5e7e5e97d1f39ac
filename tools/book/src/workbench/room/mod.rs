//! A workbench for each student of a class, and a page for their teacher.

mod entrance;
mod folder;
mod links;
mod overview;
mod state;
mod teacher;

use std::fs;
use std::io::ErrorKind;
use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr};
use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result, bail};
use axum::Router;
use set_by_step_command::marking::roster::Person;

use super::learner::Learner;
use super::options::RoomOptions;
use super::queue::Quotas;
use super::state::{Workbench, cache};
use super::system;
use super::toolchain::Toolchain;
use folder::RoomFolder;
use links::{Holder, Links};
use state::Room;

/// Makes or reopens a room. Gives its routes, and the teacher's link.
pub fn open(
    course: &Path,
    options: &RoomOptions,
    site: Router,
    address: SocketAddr,
) -> Result<(Router, String)> {
    let RoomOptions { roster, exercises, only, .. } = options;
    let folder = RoomFolder::plan(&options.folder, roster.as_deref(), exercises.as_deref())?;
    let week = only.as_deref().map(|list| folder.choose(list)).transpose()?;
    let shown = options.folder.display();
    let lock = match system::claim(&folder.private()) {
        Err(cause) if cause.kind() == ErrorKind::WouldBlock => {
            bail!("{shown} is open already. Stop the other `cargo book` first.")
        }
        other => other.with_context(|| format!("cannot write in {shown}"))?,
    };
    let links = Links::open(&folder.private(), folder.people())?;

    // A server that was killed has left its jobs behind.
    let jobs = folder.private().join("jobs");
    let _ = fs::remove_dir_all(&jobs);
    let toolchain = Toolchain::for_a_room(&cache(course), &jobs, links.file())?;

    eprintln!("Getting the projects of {} students ready.", folder.people().len());
    folder.create()?;
    folder.hand_out(week.as_deref())?;
    for name in folder.unclaimed() {
        eprintln!("The folder {name} belongs to nobody on the roster. It is left as it is.");
    }
    let student = |person: &Person| {
        let id = links.of(&Holder::Student(person.folder())).id;
        Ok(Arc::new(Learner::new(id, person.label(), folder.project_of(person)?)))
    };
    let students = folder.people().iter().map(student).collect::<Result<_>>()?;
    let workbench = Arc::new(Workbench::new(course, toolchain, Some(folder.week()))?);

    eprintln!("{}", who_can_come(address));
    let link = format!("http://{}{}", reachable(address), links.of(&Holder::Teacher).path());
    let teachers_quotas = Quotas::new();
    let room = Room { folder, workbench, links, students, teachers_quotas, _lock: lock };
    Ok((entrance::routes(Arc::new(room), site), link))
}

fn who_can_come(address: SocketAddr) -> &'static str {
    match address.ip().is_loopback() {
        true => "Only this machine can reach the room: --listen lets others in. Your own link is:",
        false => {
            "Without HTTPS, anyone who can watch this network can read the links. The book's page \
             \"A room\" has the cure. Your own link is:"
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
