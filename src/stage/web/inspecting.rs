//! What a page calls to work the inspector. Its input comes the same way as any program's.

use super::mailbox::post;
use super::{PAGE, Page, Show, with_live};
use crate::stage::Error;
use crate::stage::inspector::Inspector;
use crate::stage::live::Live;

/// Opens or closes the inspector. Gives 0, or the length of an error that is now in the mailbox.
#[unsafe(no_mangle)]
extern "C" fn stage_inspect(is_wanted: bool) -> usize {
    let outcome = PAGE.with_borrow_mut(|Page { launcher, show, .. }| {
        let (Some(launcher), Some(Show { live: Live { session, .. }, setup })) = (launcher, show)
        else {
            return Ok(());
        };
        match (is_wanted, session.inspector()) {
            (true, None) => Inspector::around(session, launcher.start, setup)?,
            (false, Some(inspector)) => {
                *session = std::mem::replace(inspector.present(), launcher.start.session(setup)?);
            }
            _ => {}
        }
        Ok(())
    });
    outcome.map_or_else(|error: Error| post(error.to_string()), |()| 0)
}

/// Puts `FILE:LINE` in the mailbox, of the call that the inspector is showing, and gives its length.
#[unsafe(no_mangle)]
extern "C" fn stage_inspected_line() -> usize {
    post(with_live(|live| live.session.inspector()?.line_in_question()).unwrap_or_default())
}
