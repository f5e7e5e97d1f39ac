//! How many open files and how much memory the server may have.

use std::fs;
use std::path::Path;

use set_by_step_class::judging::process::{MOST_MEMORY, MemoryShares};

/// In megabytes. The compiler and its linker need about half of this.
const LEAST_MEMORY_A_RUN: u64 = 750;

/// Raises the limit on open files as far as the system allows, and gives it.
#[cfg(unix)]
pub fn raise_the_limit_on_open_files() -> usize {
    use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

    // macOS refuses more, and it is plenty.
    const ENOUGH: u64 = 10_240;
    let Rlimit { current, maximum } = getrlimit(Resource::Nofile);
    let wanted = maximum.unwrap_or(ENOUGH).min(ENOUGH);
    if current.is_some_and(|current| current < wanted) {
        let _ = setrlimit(Resource::Nofile, Rlimit { current: Some(wanted), maximum });
    }
    getrlimit(Resource::Nofile).current.unwrap_or(ENOUGH).min(ENOUGH) as usize
}

/// Windows has no such limit.
#[cfg(not(unix))]
pub fn raise_the_limit_on_open_files() -> usize {
    usize::MAX
}

/// How the learners' programs are to share the memory. Only Linux tells us what there is.
pub fn memory_shares() -> Option<MemoryShares> {
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    Some(shares_of(megabytes(Path::new("/"))?, cores as u64))
}

/// A quarter is left for the server and the system. A small machine allows each run less, so that
/// it still has a build and a check for each core.
fn shares_of(megabytes: u64, cores: u64) -> MemoryShares {
    let for_runs = megabytes / 4 * 3;
    let megabytes_each = (for_runs / (2 * cores)).clamp(LEAST_MEMORY_A_RUN, MOST_MEMORY);
    MemoryShares { at_once: (for_runs / megabytes_each).max(1), megabytes_each }
}

/// The machine's memory, or less if a container or a service has a limit. `root` is `/`.
fn megabytes(root: &Path) -> Option<u64> {
    let read = |path: &Path| fs::read_to_string(root.join(path)).unwrap_or_default();
    let total = |line: &str| match line.split_whitespace().collect::<Vec<_>>()[..] {
        ["MemTotal:", kibibytes, "kB"] => kibibytes.parse::<u64>().ok(),
        _ => None,
    };
    let mut bytes = 1024 * read("proc/meminfo".as_ref()).lines().find_map(total)?;

    for line in read("proc/self/cgroup".as_ref()).lines() {
        let (top, name, group) = match line.splitn(3, ':').collect::<Vec<_>>()[..] {
            [_, "", group] => ("sys/fs/cgroup", "memory.max", group),
            [_, "memory", group] => ("sys/fs/cgroup/memory", "memory.limit_in_bytes", group),
            _ => continue,
        };
        // A group is held to the limits of those above it too. With none, its file says `max`.
        for group in Path::new(group.trim_start_matches('/')).ancestors() {
            let limit = read(&Path::new(top).join(group).join(name));
            bytes = bytes.min(limit.trim().parse().unwrap_or(u64::MAX));
        }
    }
    Some(bytes / 1_000_000)
}

#[cfg(test)]
mod tests {
    use set_by_step_class::files::{file, write_all};

    use super::*;

    #[test]
    fn all_the_runs_together_fit_and_a_small_machine_has_one() {
        let shares = |megabytes, cores| {
            let MemoryShares { at_once, megabytes_each } = shares_of(megabytes, cores);
            (at_once, megabytes_each)
        };
        assert_eq!([shares(500, 1), shares(2_000, 2)], [(1, 750), (2, 750)]);
        assert_eq!([shares(8_000, 2), shares(32_000, 4)], [(4, 1_500), (12, 2_000)]);
        for (megabytes, cores) in (1_000..70_000).step_by(777).zip((1..=32).cycle()) {
            let (at_once, each) = shares(megabytes, cores);
            assert!(at_once * each <= megabytes / 4 * 3, "{megabytes} MB, {cores} cores");
        }
    }

    #[test]
    fn the_lowest_limit_counts() {
        let with = |groups: &str, limits: &[(&str, &str)]| {
            let root = tempfile::tempdir().unwrap();
            let mut files = vec![file("proc/meminfo", "MemTotal:   7812500 kB\nMemFree: 1 kB\n")];
            files.push(file("proc/self/cgroup", groups));
            files
                .extend(limits.iter().map(|&(at, text)| file(format!("sys/fs/cgroup/{at}"), text)));
            write_all(root.path(), &files).unwrap();
            megabytes(root.path())
        };
        assert_eq!(with("0::/a/b\n", &[("a/b/memory.max", "max\n")]), Some(8_000));
        let nested = [("a/b/memory.max", "max\n"), ("a/memory.max", "3000000000\n")];
        assert_eq!(with("0::/a/b\n", &nested), Some(3_000));
        let older = [("memory/memory.limit_in_bytes", "2000000000\n")];
        assert_eq!(with("4:memory:/docker/1\n1:cpu:/\n0::/\n", &older), Some(2_000));
    }
}
