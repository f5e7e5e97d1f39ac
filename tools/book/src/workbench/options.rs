//! The workbench's flags.

use std::net::{IpAddr, SocketAddr};
use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use lexopt::{Parser, ValueExt};

/// The port for a `--listen` that names none.
const USUAL_PORT: u16 = 3000;

/// The workbench's flags, as far as they have been read.
#[derive(Default)]
pub struct Flags {
    project: Option<PathBuf>,
    room: Option<PathBuf>,
    for_the_room: RoomOptions,
    /// One that was given, of those that only a room takes.
    rooms_flag: Option<String>,
}

/// Whose workbench to open.
pub enum Options {
    Project(PathBuf),
    Room(RoomOptions),
}

#[derive(Default)]
pub struct RoomOptions {
    pub folder: PathBuf,
    pub roster: Option<PathBuf>,
    pub listen: Option<SocketAddr>,
    pub only: Option<String>,
    pub exercises: Option<PathBuf>,
}

impl Flags {
    /// Takes the flag called `name`, and gives whether it is one of the workbench's.
    pub fn read(&mut self, name: &str, parser: &mut Parser) -> Result<bool> {
        let room = &mut self.for_the_room;
        match name {
            "project" => self.project = Some(folder(name, parser)?),
            "room" => self.room = Some(folder(name, parser)?),
            "roster" => room.roster = Some(parser.value()?.into()),
            "exercises" => room.exercises = Some(folder(name, parser)?),
            "listen" => room.listen = Some(address(&parser.value()?.string()?)?),
            "only" => {
                let lists = room.only.take().into_iter().chain([parser.value()?.string()?]);
                room.only = Some(lists.collect::<Vec<_>>().join(","));
            }
            _ => return Ok(false),
        }
        if !matches!(name, "project" | "room") {
            self.rooms_flag = Some(name.to_owned());
        }
        Ok(true)
    }

    /// `None` if no workbench was asked for. An error is a mistake in the command line.
    pub fn options(self) -> Result<Option<Options>> {
        match (self.project, self.room, self.rooms_flag) {
            (Some(_), Some(_), _) => bail!("give only one of --project and --room."),
            (_, None, Some(flag)) => bail!("--{flag} is for a room, so it needs --room DIR."),
            (project, None, None) => Ok(project.map(Options::Project)),
            (None, Some(folder), _) => {
                Ok(Some(Options::Room(RoomOptions { folder, ..self.for_the_room })))
            }
        }
    }
}

impl Options {
    /// The address that `--listen` gave.
    pub fn address(&self) -> Option<SocketAddr> {
        match self {
            Options::Project(_) => None,
            Options::Room(room) => room.listen,
        }
    }
}

fn folder(flag: &str, parser: &mut Parser) -> Result<PathBuf> {
    let name = parser.value()?;
    if name.is_empty() || name.as_encoded_bytes().starts_with(b"--") {
        bail!("--{flag} needs the name of a folder.");
    }
    Ok(name.into())
}

fn address(text: &str) -> Result<SocketAddr> {
    let without_a_port = |_| text.parse::<IpAddr>().map(|ip| SocketAddr::new(ip, USUAL_PORT));
    let address = text.parse().or_else(without_a_port).ok();
    address.with_context(|| {
        format!("--listen cannot be {text:?}: expected an address such as 192.168.1.20:3000.")
    })
}
