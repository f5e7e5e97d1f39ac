//! Accepts connections, and closes those that are dead. `axum::serve` would keep them for good.
//!
//! A connection is idle while the server waits for it: to send a request, or to take an answer.
//! Only an idle one is ever closed, so a check may take as long as it needs.

use std::time::Duration;

use axum::Router;
use axum::http::Request;
use axum::serve::Listener;
use http_body_util::BodyExt;
use hyper::body::{Body, Incoming};
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::TokioIo;
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpStream};
use tokio::task::JoinHandle;
use tokio::time;

use super::activity::{Activity, Sending};

/// Six for each browser of a very large class.
const MOST_CONNECTIONS: usize = 1_000;
/// Time enough to send the largest request over a poor network.
const LONGEST_IDLE: Duration = Duration::from_secs(60);
/// How often to look for room, while every connection waits for an answer.
const PAUSE: Duration = Duration::from_millis(20);

/// How many connections may be open, and how long one may be idle.
#[derive(Clone, Copy)]
pub struct Limits {
    connections: usize,
    idle: Duration,
}

struct Connection {
    activity: Activity,
    task: JoinHandle<()>,
}

impl Limits {
    /// For a process that may have so many files open. A connection is one and may be sent
    /// another, so this leaves half for the learners' work.
    pub fn for_open_files(most: usize) -> Limits {
        Limits { connections: (most / 4).clamp(1, MOST_CONNECTIONS), idle: LONGEST_IDLE }
    }
}

/// Answers with `routes` whoever comes to `listener`, for ever.
pub async fn serve(mut listener: TcpListener, routes: Router, limits: Limits) {
    // Without this, the routes would be made anew for each request.
    let routes: Router = routes.with_state(());
    let (mut open, mut sweeps) = (Vec::<Connection>::new(), time::interval(limits.idle / 10));
    loop {
        tokio::select! {
            // Axum's `accept` tries again after an error.
            (stream, _) = Listener::accept(&mut listener) => {
                make_room(&mut open, limits.connections).await;
                let activity = Activity::new();
                let task = tokio::spawn(answer(stream, routes.clone(), activity.clone()));
                open.push(Connection { activity, task });
            }
            _ = sweeps.tick() => {
                let is_dead = |it: &mut Connection| {
                    it.activity.idle_since().is_some_and(|since| since.elapsed() > limits.idle)
                };
                open.extract_if(.., is_dead).for_each(|dead| dead.task.abort());
            }
        }
    }
}

/// Closes whichever has been idle for longest, so that those who say nothing keep nobody out.
async fn make_room(open: &mut Vec<Connection>, most: usize) {
    loop {
        open.retain(|connection| !connection.task.is_finished());
        if open.len() < most {
            return;
        }
        let idle = (0..open.len()).filter_map(|at| Some((open[at].activity.idle_since()?, at)));
        match idle.min() {
            Some((_, at)) => {
                let task = open.swap_remove(at).task;
                task.abort();
                let _ = task.await;
            }
            None => time::sleep(PAUSE).await,
        }
    }
}

async fn answer(stream: TcpStream, routes: Router, activity: Activity) {
    let (reading, writing) = stream.into_split();
    let stream = TokioIo::new(tokio::io::join(reading, Sending(writing, activity.clone())));
    let (routes, activity) = (TowerToHyperService::new(routes), &activity);
    let service = service_fn(|request: Request<Incoming>| {
        let receiving = activity.begin_request(!request.body().is_end_stream());
        // The body carries `receiving`, and a route drops both once it has read what it wants.
        let carrying = move |error: hyper::Error| {
            let _ = &receiving;
            error
        };
        let response = routes.call(request.map(|body| body.map_err(carrying)));
        async move {
            let response = response.await;
            activity.end_request();
            response
        }
    });
    // An error here is the other end's, and there is nobody left to tell.
    let _ = http1::Builder::new().serve_connection(stream, service).await;
}

#[cfg(test)]
mod tests {
    use std::convert::Infallible;
    use std::net::SocketAddr;

    use axum::routing::{get, post};
    use futures_util::stream;
    use tokio::io::{AsyncReadExt, AsyncWriteExt};
    use tokio::sync::{Semaphore, mpsc};

    use super::*;

    /// Only a test that fails waits for this long.
    const FOR_EVER: Duration = Duration::from_secs(60);

    async fn start(routes: Router, connections: usize, idle: Duration) -> SocketAddr {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let address = listener.local_addr().unwrap();
        tokio::spawn(serve(listener, routes, Limits { connections, idle }));
        address
    }

    async fn send(address: SocketAddr, text: &str) -> TcpStream {
        let mut stream = TcpStream::connect(address).await.unwrap();
        stream.write_all(text.as_bytes()).await.unwrap();
        stream
    }

    async fn until_closed(mut stream: TcpStream) -> String {
        let mut heard = String::new();
        let _ =
            time::timeout(FOR_EVER, stream.read_to_string(&mut heard)).await.expect("it is open");
        heard
    }

    #[tokio::test]
    async fn the_dead_are_closed_and_a_long_check_is_not() {
        static GO: Semaphore = Semaphore::const_new(0);
        let check = async |body: String| GO.acquire().await.map(|_| body).unwrap();
        let routes = Router::new().route("/", post(check).get("a page"));
        let address = start(routes, 10, Duration::from_millis(300)).await;

        let checking = send(address, "POST / HTTP/1.1\r\ncontent-length: 6\r\n\r\npassed").await;
        for last_words in [
            "",
            "GET / HTTP/1.1\r\nhost",
            "POST / HTTP/1.1\r\ncontent-length: 6\r\n\r\npas",
            "GET / HTTP/1.1\r\n\r\n",
        ] {
            until_closed(send(address, last_words).await).await;
        }
        GO.add_permits(1);
        assert!(until_closed(checking).await.ends_with("passed"));
    }

    #[tokio::test]
    async fn an_answer_that_nobody_takes_is_given_up() {
        let (is_sending, mut has_ended) = mpsc::channel::<()>(1);
        let endless = stream::repeat_with(move || {
            let _ = &is_sending;
            Ok::<_, Infallible>(vec![0_u8; 100_000])
        });
        let once = std::sync::Arc::new(std::sync::Mutex::new(Some(endless)));
        let page =
            async move || axum::body::Body::from_stream(once.lock().unwrap().take().unwrap());
        let address = start(Router::new().route("/", get(page)), 10, Duration::from_millis(300));

        let _never_read = send(address.await, "GET / HTTP/1.1\r\n\r\n").await;
        assert_eq!(time::timeout(FOR_EVER, has_ended.recv()).await, Ok(None));
    }

    #[tokio::test]
    async fn a_newcomer_takes_the_place_of_the_longest_idle_and_never_of_a_check() {
        static BEGUN: Semaphore = Semaphore::const_new(0);
        static GO: Semaphore = Semaphore::const_new(0);
        let check = async || {
            BEGUN.add_permits(1);
            GO.acquire().await.map(|_| "passed").unwrap()
        };
        let address = start(Router::new().route("/", post(check).get("a page")), 3, 9 * FOR_EVER);
        let address = address.await;

        let checking = send(address, "POST / HTTP/1.1\r\nconnection: close\r\n\r\n").await;
        let _ = BEGUN.acquire().await;
        let (oldest, mut newer) = (send(address, "").await, send(address, "").await);
        let request = "GET / HTTP/1.1\r\nconnection: close\r\n\r\n";
        assert!(until_closed(send(address, request).await).await.ends_with("a page"));
        assert_eq!(until_closed(oldest).await, "");
        newer.write_all(request.as_bytes()).await.unwrap();
        assert!(until_closed(newer).await.ends_with("a page"));
        GO.add_permits(1);
        assert!(until_closed(checking).await.ends_with("passed"));
    }
}
