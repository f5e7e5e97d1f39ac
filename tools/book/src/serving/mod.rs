//! Serves the site until Ctrl-C.

mod rebuilding;

use std::io::ErrorKind;
use std::net::{Ipv4Addr, SocketAddr, TcpListener};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use axum::Router;
use axum::http::{HeaderValue, header};
use axum::middleware::map_response;
use axum::response::Response;
use set_by_step::stage::io;
use tower_http::services::{ServeDir, ServeFile};

use crate::{browser, site, workbench};

/// A browser keeps games and answers for each port apart, so it is best that this stays the same.
pub const USUAL_PORT: u16 = 3000;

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
    let runtime = tokio::runtime::Runtime::new()?;
    let _inside = runtime.enter();

    let scratch = tempfile::tempdir().context("cannot make a folder for the site")?;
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
    let is_private = options.workbench.is_some();
    let (routes, first_page) = match options.workbench {
        Some(workbench) => workbench.open(course, routes, address)?,
        None => (routes, format!("http://{address}/")),
    };

    io::print(&format!("{first_page}\n"))?;
    eprintln!("The book is at that address until you press Ctrl-C.");
    let _link_file = (!options.stays_closed).then(|| browser::open(&first_page, is_private));
    runtime.block_on(run(listener, routes))?;
    // A check that is still running must not hold up Ctrl-C.
    runtime.shutdown_background();
    Ok(())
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

async fn run(listener: TcpListener, routes: Router) -> Result<()> {
    listener.set_nonblocking(true)?;
    let server = axum::serve(tokio::net::TcpListener::from_std(listener)?, routes);
    tokio::select! {
        ended = server => Ok(ended?),
        pressed = tokio::signal::ctrl_c() => Ok(pressed?),
    }
}
