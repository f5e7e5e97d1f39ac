//! What the command line asks of the workbench.

use std::net::SocketAddr;
use std::path::PathBuf;

/// Whose workbench to open.
pub enum Options {
    Project(PathBuf),
    Room(RoomOptions),
}

/// `--room`, and the flags that go with it.
pub struct RoomOptions {
    pub folder: PathBuf,
    pub roster: Option<PathBuf>,
    pub listen: Option<SocketAddr>,
    pub only: Option<String>,
    pub due: Option<String>,
    pub exercises: Option<PathBuf>,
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
