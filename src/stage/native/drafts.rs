//! Replaces a file by way of a draft beside it, so that a full disk leaves the old one as it was.

use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::path::Path;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock, Mutex, PoisonError};
use std::time::Duration;
use std::{fs, thread};

use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::{flag, low_level};

pub(super) fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let random = RandomState::new().hash_one(());
    let draft = path.with_file_name(format!(".set-by-step-{random}.part"));
    uninterrupted(|| {
        let mut file = fs::File::create_new(&draft)?;
        let written = file.write_all(bytes).and_then(|()| file.sync_all());
        drop(file);
        written.and_then(|()| rename(&draft, path)).inspect_err(|_| {
            let _ = fs::remove_file(&draft);
        })
    })
}

/// Like [`fs::rename`], but on Windows it keeps trying for two seconds. Antivirus software opens
/// each new file there, and nothing can be renamed while it is open.
pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    const ACCESS_DENIED: i32 = 5;
    const SHARING_VIOLATION: i32 = 32;
    let is_in_use = |cause: &io::Error| {
        cfg!(windows) && matches!(cause.raw_os_error(), Some(ACCESS_DENIED | SHARING_VIOLATION))
    };
    for _ in 0..40 {
        match fs::rename(from, to) {
            Err(cause) if is_in_use(&cause) => thread::sleep(Duration::from_millis(50)),
            outcome => return outcome,
        }
    }
    fs::rename(from, to)
}

/// Does some brief work that must not be left half done. If Ctrl-C is pressed meanwhile, the
/// process ends when the work does.
pub fn uninterrupted<T>(work: impl FnOnce() -> T) -> T {
    let _hold = Hold::new();
    work()
}

/// Whether Ctrl-C has been pressed during [`uninterrupted`] work, which should then tidy up and end.
#[doc(hidden)]
pub fn is_interrupted() -> bool {
    SIGNALS.arrived.load(Ordering::SeqCst) != 0
}

/// What the signals' handlers share with us.
#[derive(Default)]
struct Signals {
    holds: Mutex<usize>,
    end_at_once: Arc<AtomicBool>,
    /// The signal that has arrived, or 0.
    arrived: Arc<AtomicUsize>,
}

static SIGNALS: LazyLock<Signals> = LazyLock::new(|| {
    let signals = Signals { end_at_once: Arc::new(true.into()), ..Signals::default() };
    for signal in [SIGINT, SIGTERM] {
        // If the system refuses a handler, the signal just acts as it always does.
        let _ = flag::register_usize(signal, Arc::clone(&signals.arrived), signal as usize);
        let _ = flag::register_conditional_default(signal, Arc::clone(&signals.end_at_once));
    }
    signals
});

/// Signals wait while there is one of these.
struct Hold;

impl Hold {
    fn new() -> Hold {
        let mut holds = SIGNALS.holds.lock().unwrap_or_else(PoisonError::into_inner);
        *holds += 1;
        SIGNALS.end_at_once.store(false, Ordering::SeqCst);
        Hold
    }
}

impl Drop for Hold {
    fn drop(&mut self) {
        let mut holds = SIGNALS.holds.lock().unwrap_or_else(PoisonError::into_inner);
        *holds -= 1;
        if *holds == 0 {
            SIGNALS.end_at_once.store(true, Ordering::SeqCst);
            if let signal @ 1.. = SIGNALS.arrived.load(Ordering::SeqCst) {
                let _ = low_level::emulate_default_handler(signal as i32);
            }
        }
    }
}
