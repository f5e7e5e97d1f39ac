//! Tells a connection that waits for the server from one that the server waits for.

use std::io;
use std::pin::Pin;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::task::{Context, Poll, ready};
use std::time::Instant;

use tokio::io::AsyncWrite;
use tokio::net::tcp::OwnedWriteHalf;

/// What is going on in one connection.
#[derive(Clone)]
pub struct Activity(Arc<Mutex<State>>);

struct State {
    is_handling: bool,
    is_receiving: bool,
    last_progress: Instant,
}

/// A request's body is on its way until this is dropped.
pub struct Receiving(Activity);

/// The sending half of a connection. Whatever the other end takes from it counts as progress.
pub struct Sending(pub OwnedWriteHalf, pub Activity);

impl Activity {
    pub fn new() -> Activity {
        let state =
            State { is_handling: false, is_receiving: false, last_progress: Instant::now() };
        Activity(Arc::new(Mutex::new(state)))
    }

    /// Since when it has been the other end's turn, unless it is ours.
    pub fn idle_since(&self) -> Option<Instant> {
        let state = self.state();
        (state.is_receiving || !state.is_handling).then_some(state.last_progress)
    }

    /// Notes that a request's headers have come.
    pub fn begin_request(&self, has_a_body: bool) -> Receiving {
        *self.state() =
            State { is_handling: true, is_receiving: has_a_body, last_progress: Instant::now() };
        Receiving(self.clone())
    }

    /// Notes that the answer is ready to be sent.
    pub fn end_request(&self) {
        let mut state = self.state();
        (state.is_handling, state.last_progress) = (false, Instant::now());
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for Receiving {
    fn drop(&mut self) {
        self.0.state().is_receiving = false;
    }
}

impl AsyncWrite for Sending {
    fn poll_write(
        mut self: Pin<&mut Self>,
        context: &mut Context,
        bytes: &[u8],
    ) -> Poll<io::Result<usize>> {
        let written = ready!(Pin::new(&mut self.0).poll_write(context, bytes));
        self.1.state().last_progress = Instant::now();
        Poll::Ready(written)
    }

    fn poll_flush(mut self: Pin<&mut Self>, context: &mut Context) -> Poll<io::Result<()>> {
        Pin::new(&mut self.0).poll_flush(context)
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, context: &mut Context) -> Poll<io::Result<()>> {
        Pin::new(&mut self.0).poll_shutdown(context)
    }
}
