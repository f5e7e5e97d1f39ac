//! Shares the machine fairly.
//!
//! Each kind of work has a queue of its own, so nobody's Run waits for a check. A learner has one
//! place in each, so a flood waits behind itself. And a job that runs long stops counting as one
//! of those that are running, so nobody waits for another's endless loop. The programs that
//! jobs start also wait for their share of the memory, in `judging::process`.

use std::sync::Arc;
use std::thread;
use std::time::Duration;

use axum::http::StatusCode;
use tokio::sync::{Mutex, Semaphore, oneshot};

use super::reply::{Refusal, Reply};
use super::system;

/// How long a job may keep the next one waiting.
const PATIENCE: Duration = Duration::from_secs(2);
/// For each job that may start, so many may be running in all.
const OVERRUN: usize = 4;

/// A kind of work.
#[derive(Clone, Copy, PartialEq)]
pub enum Lane {
    /// Reading and saving.
    Files,
    /// Compiling, while somebody waits for the picture.
    Builds,
    /// Running a learner's code. It has the processor when the others do not want it.
    Checks,
}

/// Says whether anybody still waits for a job's result.
pub type IsWanted<'a> = &'a dyn Fn() -> bool;

/// The server's queue for each [`Lane`].
pub struct Queues([Queue; 3]);

struct Queue {
    fresh: Arc<Semaphore>,
    running: Arc<Semaphore>,
}

/// One person's share of each queue.
pub struct Quotas([Quota; 3]);

struct Quota {
    /// Held by their job that is in the queue, or running.
    turn: Arc<Mutex<()>>,
    /// Held by each of their jobs, those that wait for the turn too.
    tickets: Arc<Semaphore>,
}

impl Quotas {
    pub fn new() -> Quotas {
        let quota = |most_jobs: usize| Quota {
            turn: Arc::default(),
            tickets: Arc::new(Semaphore::new(most_jobs)),
        };
        Quotas([quota(100), quota(4), quota(4)])
    }
}

impl Queues {
    pub fn new() -> Queues {
        Queues::for_cores(thread::available_parallelism().map_or(1, usize::from))
    }

    fn for_cores(cores: usize) -> Queues {
        let queue = |at_once: usize| Queue {
            fresh: Arc::new(Semaphore::new(at_once)),
            running: Arc::new(Semaphore::new(at_once * OVERRUN)),
        };
        // Files wait for the disk, and not for a core.
        Queues([queue(4 * cores), queue(cores), queue(cores)])
    }

    /// Does `work` on a thread, when its turn has come. If this is dropped before, it never starts.
    pub async fn run<T: Send + 'static>(
        &self,
        lane: Lane,
        quotas: &Quotas,
        work: impl FnOnce(IsWanted) -> Reply<T> + Send + 'static,
    ) -> Reply<T> {
        let (queue, quota) = (&self.0[lane as usize], &quotas.0[lane as usize]);
        let ticket = Arc::clone(&quota.tickets).try_acquire_owned().map_err(|_| {
            let sentence = "You have too much waiting already. Try again when it is done.";
            Refusal::new(StatusCode::TOO_MANY_REQUESTS, sentence)
        })?;
        let turn = Arc::clone(&quota.turn).lock_owned().await;
        let fresh = Arc::clone(&queue.fresh).acquire_owned().await;
        let running = Arc::clone(&queue.running).acquire_owned().await;

        let (is_running, has_ended) = oneshot::channel::<()>();
        tokio::spawn(async move {
            let _ = tokio::time::timeout(PATIENCE, has_ended).await;
            drop(fresh);
        });
        let (sender, result) = oneshot::channel();
        let started = thread::Builder::new().spawn(move || {
            if lane == Lane::Checks {
                system::lower_priority();
            }
            let outcome = work(&|| !sender.is_closed());
            drop((ticket, turn, running, is_running));
            let _ = sender.send(outcome);
        });
        started.map_err(|_| {
            let sentence = "The computer is overloaded. Try again soon.";
            Refusal::new(StatusCode::SERVICE_UNAVAILABLE, sentence)
        })?;
        let sentence = "The workbench has a fault. Its terminal says more.";
        result.await.map_err(|_| Refusal::new(StatusCode::INTERNAL_SERVER_ERROR, sentence))?
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use futures_util::future::{join, join_all};
    use tokio::time::timeout;

    use super::*;

    /// Only a test that fails waits for this long.
    const FOR_EVER: Duration = Duration::from_secs(60);

    #[tokio::test]
    async fn a_flood_waits_behind_itself_and_its_excess_is_refused() {
        let (queues, ann, bob) = (Queues::for_cores(1), Quotas::new(), Quotas::new());
        let ((note, order), (go, gate)) = (mpsc::channel(), mpsc::channel::<()>());
        let gate = Arc::new(std::sync::Mutex::new(gate));
        let job = |name: &'static str, quotas| {
            let (note, gate) = (note.clone(), Arc::clone(&gate));
            queues.run(Lane::Builds, quotas, move |_| {
                let _ = gate.lock().unwrap().recv();
                note.send(name).map_err(|_| unreachable!())
            })
        };
        let jobs = (0..6).map(|_| job("ann", &ann)).chain([job("bob", &bob)]);
        // Nothing ends until all have asked.
        let (results, ()) = join(join_all(jobs), async { drop(go) }).await;

        assert_eq!(order.try_iter().collect::<Vec<_>>(), ["ann", "bob", "ann", "ann", "ann"]);
        let refusals = results.into_iter().filter_map(|result| Some(result.err()?.0));
        assert_eq!(refusals.collect::<Vec<_>>(), [StatusCode::TOO_MANY_REQUESTS; 2]);
    }

    #[tokio::test]
    async fn an_endless_job_holds_nobody_up_and_hears_when_it_is_not_wanted() {
        let (queues, ann, bob) = (Queues::for_cores(1), Quotas::new(), Quotas::new());
        let endless = queues.run(Lane::Checks, &ann, |is_wanted| {
            while is_wanted() {
                thread::sleep(Duration::from_millis(5));
            }
            Ok(())
        });
        let bobs = timeout(FOR_EVER, queues.run(Lane::Checks, &bob, |_| Ok(())));
        tokio::select! {
            biased;
            _ = endless => panic!("it ended while it was wanted"),
            result = bobs => assert!(result.is_ok(), "Bob waited for Ann's loop"),
        }
        let next = timeout(FOR_EVER, queues.run(Lane::Checks, &ann, |_| Ok(()))).await;
        assert!(next.is_ok(), "Ann's loop was never told to stop");
    }
}
