//! Text on its way to or from the page, as UTF-8.

use std::cell::RefCell;

thread_local! {
    /// It is apart from the program, which a panic leaves borrowed.
    static MAILBOX: RefCell<Vec<u8>> = RefCell::default();
}

pub fn collect() -> String {
    MAILBOX.with_borrow(|mailbox| String::from_utf8_lossy(mailbox).into_owned())
}

pub fn post(text: String) -> usize {
    let length = text.len();
    MAILBOX.set(text.into_bytes());
    length
}

/// Makes the mailbox `length` bytes long, keeping what is in it, and gives its address.
#[unsafe(no_mangle)]
extern "C" fn stage_mailbox(length: usize) -> *mut u8 {
    MAILBOX.with_borrow_mut(|mailbox| {
        mailbox.resize(length, 0);
        mailbox.as_mut_ptr()
    })
}
