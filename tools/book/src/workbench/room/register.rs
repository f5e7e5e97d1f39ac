//! The register of a room that is open.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError, RwLock};

use set_by_step::stage::Error;
use set_by_step_command::room::Register;

/// Nobody sees a change to it until that is on the disk.
pub struct LiveRegister {
    room: PathBuf,
    current: RwLock<Arc<Register>>,
    /// Held through a change, so that readers need not wait for the disk.
    changing: Mutex<()>,
}

impl LiveRegister {
    /// Stores `register` in the folder `room`.
    pub fn create(room: &Path, register: Register) -> Result<LiveRegister, Error> {
        register.write(room)?;
        let current = RwLock::new(Arc::new(register));
        Ok(LiveRegister { room: room.to_owned(), current, changing: Mutex::default() })
    }

    /// The register as it is at this moment.
    pub fn read(&self) -> Arc<Register> {
        Arc::clone(&self.current.read().unwrap_or_else(PoisonError::into_inner))
    }

    /// Makes all of a change, or none of it.
    pub fn change<T, E: From<Error>>(
        &self,
        change: impl FnOnce(&mut Register) -> Result<T, E>,
    ) -> Result<T, E> {
        let _changing = self.changing.lock();
        let before = self.read();
        let mut register = Register::clone(&before);
        let outcome = change(&mut register)?;
        if register != *before {
            register.write(&self.room)?;
            *self.current.write().unwrap_or_else(PoisonError::into_inner) = Arc::new(register);
        }
        Ok(outcome)
    }
}
