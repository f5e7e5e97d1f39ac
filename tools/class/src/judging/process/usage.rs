//! What a program and all that it has started are using, as Linux tells it in `/proc`.

use std::fs;
use std::path::Path;
use std::time::{Duration, Instant};

/// How often to look.
const INTERVAL: Duration = Duration::from_millis(25);
/// The unit of a process's time in `/proc`.
const TICK: Duration = Duration::from_millis(10);
/// However busy the computer is, at least one part in so many of the time that passes is counted.
const LEAST_SHARE: u32 = 50;

/// Whether this system says how much of the time that passes is a program's own.
pub fn can_be_measured() -> bool {
    cfg!(target_os = "linux") && Path::new("/proc/thread-self/children").exists()
}

pub struct Usage {
    /// The time that it has spent at work or asleep, but not waiting for its turn. So a busy
    /// computer adds nothing. Where that cannot be measured, it is the time on the clock.
    pub time: Duration,
    /// In bytes.
    pub memory: u64,
    pub written: u64,
    pub processes: usize,
    root: u32,
    start: Instant,
    last_look: Instant,
    asleep: Duration,
}

impl Usage {
    pub fn new(root: u32) -> Usage {
        let (start, zero) = (Instant::now(), Duration::ZERO);
        let (memory, written, processes) = (0, 0, 0);
        Usage {
            time: zero,
            memory,
            written,
            processes,
            root,
            start,
            last_look: start,
            asleep: zero,
        }
    }

    /// Looks again, if it is time to.
    pub fn update(&mut self) {
        if self.last_look.elapsed() < INTERVAL {
            return;
        }
        self.last_look = Instant::now();
        if !can_be_measured() {
            self.time = self.start.elapsed();
            return;
        }

        (self.memory, self.written, self.processes) = (0, 0, 0);
        let (mut ticks, mut is_asleep, mut waiting) = (0, true, vec![self.root]);
        while let Some(process) = waiting.pop() {
            let folder = Path::new("/proc").join(process.to_string());
            self.processes += 1;
            self.memory += 1_000 * labelled(&folder.join("status"), "VmRSS:");
            self.written += labelled(&folder.join("io"), "wchar:");
            // Its own time and that of its dead children, each as user and as system.
            let times = stat(&folder).into_iter().skip(11).take(4);
            ticks += times.filter_map(|field| field.parse::<u32>().ok()).sum::<u32>();
            for thread in fs::read_dir(folder.join("task")).into_iter().flatten().flatten() {
                let state = stat(&thread.path()).into_iter().next().unwrap_or_default();
                is_asleep &= state != "R" && state != "D";
                let children = fs::read_to_string(thread.path().join("children"));
                let children = children.unwrap_or_default();
                waiting.extend(children.split_whitespace().filter_map(|id| id.parse::<u32>().ok()));
            }
        }
        self.asleep += if is_asleep { INTERVAL } else { Duration::ZERO };
        self.time = (TICK * ticks + self.asleep).max(self.start.elapsed() / LEAST_SHARE);
    }
}

/// The fields of `stat` that follow the program's name, which may hold anything.
fn stat(folder: &Path) -> Vec<String> {
    let text = fs::read(folder.join("stat")).unwrap_or_default();
    let fields = text.rsplit(|&byte| byte == b')').next().unwrap_or_default();
    String::from_utf8_lossy(fields).split_whitespace().map(str::to_owned).collect()
}

/// The number on the line of a file that starts with `label`, or 0.
fn labelled(path: &Path, label: &str) -> u64 {
    let bytes = fs::read(path).unwrap_or_default();
    let number = |line: &str| line.strip_prefix(label)?.split_whitespace().next()?.parse().ok();
    String::from_utf8_lossy(&bytes).lines().find_map(number).unwrap_or(0)
}
