//! Serves the site until Ctrl-C, or the signal with which a service is stopped.

mod activity;
mod connections;
mod machine;
mod rebuilding;

use std::io::ErrorKind;
use std::net::{Ipv4Addr, SocketAddr, TcpListener};
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, process, thread};

use anyhow::{Context, Result, ensure};
use axum::Router;
use axum::http::{HeaderValue, header};
use axum::middleware::map_response;
use axum::response::Response;
use set_by_step::stage::io;
use set_by_step_class::files::LastingScratch;
use tower_http::services::{ServeDir, ServeFile};

use crate::{browser, site, workbench};
use connections::Limits;

/// A browser keeps games and answers for each port apart, so it is best that this stays the same.
pub const USUAL_PORT: u16 = 3000;

/// How often to look whether a signal has come.
const PAUSE: Duration = Duration::from_millis(50);

/// How to serve the book.
pub struct Options {
    pub port: Option<u16>,
    /// Whether to leave the browser alone.
    pub stays_closed: bool,
    /// A site that has been built already.
    pub site: Option<PathBuf>,
    pub workbench: Option<workbench::Options>,
}

/// Builds the site if need be, prints its address, and serves it.
pub fn serve(course: &'static Path, options: Options) -> Result<()> {
    // A port that is taken should be known before the long build.
    let listener = listen(&options)?;
    let address = listener.local_addr()?;
    let limits = Limits::for_open_files(machine::raise_the_limit_on_open_files());
    if let Some(shares) = machine::memory_shares() {
        shares.enforce();
    }
    let runtime = tokio::runtime::Runtime::new()?;
    let _inside = runtime.enter();

    let scratch = LastingScratch::new(&env::temp_dir())?;
    let folder = options.site.as_deref().unwrap_or(scratch.path());
    let mut routes = files(folder);
    if options.site.is_some() {
        let shown = folder.display();
        ensure!(site::is_in(folder), "{shown} holds no site. Run: cargo book --out {shown}");
    } else if options.workbench.is_some() {
        site::write(course, folder)?;
    } else {
        routes = routes.merge(rebuilding::start(course, folder)?);
    }
    let is_only_the_book = options.workbench.is_none();
    let (routes, first_page) = match options.workbench {
        Some(workbench) => workbench.open(course, routes, address)?,
        None => (routes, format!("http://{address}/")),
    };

    listener.set_nonblocking(true)?;
    runtime.spawn(connections::serve(listener.try_into()?, routes, limits));

    io::uninterrupted(|| -> Result<()> {
        io::print(&format!("{first_page}\n"))?;
        eprintln!("The book is at that address until you press Ctrl-C.");
        let link_file =
            (!options.stays_closed).then(|| browser::open(&first_page, !is_only_the_book));
        while !io::is_interrupted() {
            thread::sleep(PAUSE);
        }
        runtime.shutdown_background();
        drop((scratch, link_file));
        if is_only_the_book {
            process::exit(0);
        }
        Ok(())
    })?;
    // Checks are ended and saves are finished. The last of them ends the process, by the signal.
    loop {
        thread::park();
    }
}

fn listen(options: &Options) -> Result<TcpListener> {
    let here = |port: u16| SocketAddr::from((Ipv4Addr::LOCALHOST, port));
    let outside = options.workbench.as_ref().and_then(workbench::Options::address);
    let chosen = outside.or(options.port.map(here));
    let address = chosen.unwrap_or(here(USUAL_PORT));
    let listener = match TcpListener::bind(address) {
        Err(cause) if cause.kind() == ErrorKind::AddrInUse && chosen.is_none() => {
            TcpListener::bind(here(0))
        }
        other => other,
    };
    listener.with_context(|| format!("choose another address or --port, for {address} is no use"))
}

fn files(site: &Path) -> Router {
    // Left to itself, a browser guesses how long it may go on showing a page that has changed.
    async fn ask_every_time(mut response: Response) -> Response {
        response.headers_mut().insert(header::CACHE_CONTROL, HeaderValue::from_static("no-cache"));
        response
    }
    let files = ServeDir::new(site).not_found_service(ServeFile::new(site.join("404.html")));
    Router::new().fallback_service(files).layer(map_response(ask_every_time))
}
