//! What the tests and the benchmarks share: running the real programs, and comparing results.

mod building;
pub mod phone;
pub mod plain_simulator;
mod project;
pub mod race;
mod run;
mod samples;
mod snapshot;
mod winning;

pub use building::{executable, scratch_folder};
pub use project::{Project, exercise_notes};
pub use run::{Description, Run};
pub use samples::{every_triple, largest_hand_with_no_set, random_canvas, random_event};
pub use snapshot::{assert_same_picture, pixel_at, save_difference};
pub use winning::{perfect_memory, pyramid_win};

use std::path::{Path, PathBuf};

/// A path inside the project.
pub fn project_path(relative: &str) -> PathBuf {
    let top = Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2);
    top.expect("this package is tests/support").join(relative)
}

/// Whether `tool` is installed. If it is not, this says that the test is skipped, or fails in CI.
pub fn has_tool(tool: &str) -> bool {
    use std::io::Write;

    let path = std::env::var_os("PATH").unwrap_or_default();
    let found = std::env::split_paths(&path).any(|folder| folder.join(tool).is_file());
    if !found {
        assert!(std::env::var_os("CI").is_none(), "{tool} is missing, and CI skips nothing");
        // Written directly, because the test harness hides what a passing test prints.
        let _ = writeln!(std::io::stderr(), "SKIPPED: this test needs {tool}, which is missing");
    }
    found
}
