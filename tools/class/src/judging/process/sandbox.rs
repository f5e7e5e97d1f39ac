//! Keeps an answer away from the rest of the computer, with bubblewrap.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fmt, fs};

use set_by_step::stage::Error;

/// What a program needs of the system, on the usual kinds of Linux. All of it is read-only.
#[rustfmt::skip]
const LIBRARIES: [&str; 6] =
    ["/usr/lib", "/usr/lib64", "/lib", "/lib64", "/etc/ld.so.cache", "/nix/store"];
/// What a linker needs besides.
const TOOLS: [&str; 5] =
    ["/usr/bin", "/usr/libexec", "/bin", "/etc/alternatives", "/usr/local/bin"];

/// Where Linux says whether AppArmor keeps ordinary users from making sandboxes.
const APPARMOR_SETTING: &str = "/proc/sys/kernel/apparmor_restrict_unprivileged_userns";
const APPARMOR_CURE: &str = "AppArmor stops bubblewrap, as it does on Ubuntu 24.04. To allow it, \
    run `sudo apt install apparmor-profiles`, `sudo cp \
    /usr/share/apparmor/extra-profiles/bwrap-userns-restrict /etc/apparmor.d` and `sudo \
    apparmor_parser -r /etc/apparmor.d/bwrap-userns-restrict`";

/// How to get a sandbox on a system that has no bubblewrap.
const HOW_TO_GET_ONE: &str = if cfg!(target_os = "linux") {
    "bubblewrap is not installed. Run `sudo apt install bubblewrap`, or the same with dnf. In WSL, \
     that needs version 2"
} else if cfg!(windows) {
    "that needs Linux. Run `wsl --install`, and in its Ubuntu install Rust, this command and \
     bubblewrap, with `sudo apt install bubblewrap`. Your files are under /mnt/c there"
} else {
    "that needs Linux. Use a virtual machine that has it, and `sudo apt install bubblewrap`"
};

/// Whether strangers' code may run where there is no sandbox.
#[derive(Clone, Copy, PartialEq)]
pub enum Sandboxing {
    /// It may not, unless the teacher has set `SET_BY_STEP_SANDBOX=off`.
    Required,
    /// It may, as in an autograder's container, which is thrown away.
    IfItWorks,
}

/// What stands between the answers and the computer. It prints as one line for the teacher.
pub enum Protection {
    /// Answers are compiled and run in this.
    Sandbox(Sandbox),
    /// With the reason why there is no sandbox.
    Unconfined(String),
}

/// Makes commands that run inside bubblewrap.
pub struct Sandbox {
    bwrap: PathBuf,
    /// Rust's own folder, and that of our library.
    compiler_folders: [PathBuf; 2],
}

impl Protection {
    /// A sandbox in which the compiler can read `compiler_folders`, if bubblewrap is installed.
    pub fn strongest(compiler_folders: [PathBuf; 2]) -> Protection {
        let path = env::var_os("PATH").unwrap_or_default();
        let bwrap = env::split_paths(&path).map(|f| f.join("bwrap")).find(|path| path.is_file());
        let reason = match bwrap {
            _ if is_switched_off() => "SET_BY_STEP_SANDBOX is off",
            Some(bwrap) if cfg!(target_os = "linux") => {
                return Protection::Sandbox(Sandbox { bwrap, compiler_folders });
            }
            _ => HOW_TO_GET_ONE,
        };
        Protection::Unconfined(reason.to_owned())
    }

    /// Fails, and says how to get a sandbox, if this is less than `sandboxing` asks for.
    pub fn meets(&self, sandboxing: Sandboxing) -> Result<(), Error> {
        match self {
            Protection::Unconfined(reason)
                if sandboxing == Sandboxing::Required && !is_switched_off() =>
            {
                Err(Error::failed(format!(
                    "nothing was marked, as there is no sandbox for the students' code: {reason}.\n\
                     Without one, an answer can read, change or send all that you can. On a \
                     machine with nothing to lose, set SET_BY_STEP_SANDBOX=off."
                )))
            }
            _ => Ok(()),
        }
    }

    /// The sandbox, if one is in force.
    pub fn sandbox(&self) -> Option<&Sandbox> {
        match self {
            Protection::Sandbox(sandbox) => Some(sandbox),
            Protection::Unconfined(_) => None,
        }
    }
}

impl fmt::Display for Protection {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Protection::Sandbox(_) => f.write_str(
                "Answers run in a sandbox (bubblewrap), with no network and none of your files.",
            ),
            Protection::Unconfined(reason) => write!(
                f,
                "There is no sandbox ({reason}): the students' code runs with your own rights."
            ),
        }
    }
}

impl Sandbox {
    /// A command for `rustc`, which can write only in `folder`.
    pub fn for_compiling(&self, rustc: &Path, folder: &Path) -> Command {
        let mut bwrap = self.around(folder);
        for path in TOOLS.iter().map(Path::new).chain(self.compiler_folders.iter().map(|f| &**f)) {
            bwrap.arg("--ro-bind-try").args([path, path]);
        }
        bwrap.env("PATH", "/usr/local/bin:/usr/bin:/bin").env("TMPDIR", folder);
        bwrap.args(["--proc", "/proc", "--remount-ro", "/", "--"]).arg(rustc);
        bwrap
    }

    /// A command for `program`, which can write only in `folder`. It has no `/proc`, through which
    /// it could read the secrets of the checks.
    pub fn for_running(&self, program: &Path, folder: &Path) -> Command {
        let mut bwrap = self.around(folder);
        bwrap.arg("--ro-bind").args([program, program]);
        bwrap.args(["--remount-ro", "/", "--"]).arg(program);
        bwrap
    }

    /// Why nothing runs in it, and the cure if we know one. `folder` is any that can be written in.
    pub fn why_it_fails(&self, folder: &Path) -> String {
        let mut bwrap = self.for_compiling(Path::new("true"), folder);
        let said = bwrap.stdin(Stdio::null()).output().map(|output| output.stderr);
        let is_restricted = fs::read(APPARMOR_SETTING).is_ok_and(|value| value.starts_with(b"1"));
        reason(String::from_utf8_lossy(&said.unwrap_or_default()).trim(), is_restricted)
    }

    fn around(&self, folder: &Path) -> Command {
        let mut bwrap = Command::new(&self.bwrap);
        bwrap.args(["--unshare-all", "--cap-drop", "ALL", "--die-with-parent", "--new-session"]);
        for path in LIBRARIES {
            bwrap.args(["--ro-bind-try", path, path]);
        }
        bwrap.args(["--dev-bind", "/dev/null", "/dev/null"]);
        bwrap.arg("--bind").args([folder, folder]).arg("--chdir").arg(folder).env_clear();
        bwrap
    }
}

fn is_switched_off() -> bool {
    env::var_os("SET_BY_STEP_SANDBOX").is_some_and(|value| value == "off")
}

/// Explains what bubblewrap has `said`.
fn reason(said: &str, is_restricted_by_apparmor: bool) -> String {
    match said.lines().next() {
        None => "bubblewrap starts, but Rust does not work inside it. Install Rust with rustup, \
                 and a C compiler from the system's own packages"
            .to_owned(),
        Some(_) if is_restricted_by_apparmor => APPARMOR_CURE.to_owned(),
        Some(said) if said.contains("uid map: Permission denied") => APPARMOR_CURE.to_owned(),
        Some(said) => format!(
            "bubblewrap does not work here, as in many containers and in WSL 1. Use the machine \
             itself, or WSL 2 (`wsl --set-version Ubuntu 2`). It says: {said}"
        ),
    }
}

#[test]
fn apparmor_is_blamed_only_where_it_is_the_cause() {
    let loopback = "bwrap: loopback: Failed RTM_NEWADDR: Operation not permitted";
    assert_eq!(reason(loopback, true), APPARMOR_CURE);
    assert_eq!(reason("bwrap: setting up uid map: Permission denied", false), APPARMOR_CURE);
    assert!(reason(loopback, false).ends_with(loopback));
    assert!(!reason("", true).contains("AppArmor"));
}
