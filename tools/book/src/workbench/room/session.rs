//! Who a browser is signed in as. That is one person at a time, and takes two cookies.
//!
//! `key` has a link's key. No script can read it, and it is sent to its holder's address alone.
//! The other is for the whole room, and has the ID of whoever came last, which is no secret. A key
//! opens nothing while that names somebody else. So one change ends whatever session the browser
//! had, and a page can see that it has ended, or end it, with no word from the server.

use axum::http::{HeaderMap, HeaderName, header};
use axum::response::AppendHeaders;

use super::links::{Holder, Link, is_an_id};
use super::state::Room;
use crate::workbench::content_hash::ContentHash;
use crate::workbench::guards::text_of;

/// Who is here after Leave. `pages/workbench/room/session.js` writes it too.
const NOBODY: &str = "nobody";

/// The headers that change a browser's cookies.
pub type Cookies = AppendHeaders<Vec<(HeaderName, String)>>;

/// What a request's cookies say.
pub struct Session<'a> {
    room: &'a Room,
    headers: &'a HeaderMap,
    teacher: String,
}

impl<'a> Session<'a> {
    pub fn of(room: &'a Room, headers: &'a HeaderMap) -> Session<'a> {
        let teacher = room.links.of(&Holder::Teacher).map(|link| link.id).unwrap_or_default();
        Session { room, headers, teacher }
    }

    /// The ID of whoever has this browser. Anybody could claim it: only a key proves it.
    pub fn claimed(&self) -> Option<&str> {
        self.cookie(&self.rooms_cookie()).filter(|id| is_an_id(id))
    }

    pub fn is_the_teachers(&self) -> bool {
        self.claimed() == Some(&self.teacher)
    }

    /// The address of the pages of whoever has this `id`.
    pub fn home(&self, id: &str) -> String {
        format!("/{}/{id}/", if id == self.teacher { "teacher" } else { "students" })
    }

    /// Whether this is the session of the link with this `id`, and what to set in either case.
    pub fn admit(&self, id: &str) -> Result<Cookies, Cookies> {
        let key = self.cookie("key").and_then(|key| self.room.links.find(key));
        let has_the_key = key.is_some_and(|(_, link)| link.id == id);
        match (has_the_key, self.cookie(&self.rooms_cookie())) {
            (true, Some(last)) if last == id => Ok(cookies([])),
            // Earlier releases set the key alone. The first such session to be used is the one.
            (true, None) => Ok(cookies([self.name(id)])),
            (true, Some(_)) => Err(cookies([self.forget_key(id)])),
            // The link has been replaced.
            (false, Some(last)) if last == id => Err(self.end()),
            (false, _) => Err(cookies([])),
        }
    }

    /// Begins the session of `link`, in place of any other.
    pub fn begin(&self, link: &Link) -> Cookies {
        let key = self.set(&format!("key={}; Path={}; HttpOnly", link.key, self.home(&link.id)));
        let last = self.claimed().filter(|id| *id != link.id).map(|id| self.forget_key(id));
        cookies([key, self.name(&link.id)].into_iter().chain(last))
    }

    pub fn end(&self) -> Cookies {
        cookies(self.claimed().map(|id| self.forget_key(id)).into_iter().chain([self.name(NOBODY)]))
    }

    /// Two rooms on one machine are sent each other's cookies, whatever their ports.
    fn rooms_cookie(&self) -> String {
        format!("room-{}", ContentHash::of(&self.teacher))
    }

    /// Another program on this machine may have a cookie of the same name, but ours comes first.
    fn cookie(&self, name: &str) -> Option<&'a str> {
        let lines = self.headers.get_all(header::COOKIE).iter().filter_map(|it| it.to_str().ok());
        let mut pairs = lines.flat_map(|line| line.split(';'));
        pairs.find_map(|pair| pair.trim().strip_prefix(name)?.strip_prefix('='))
    }

    fn name(&self, id: &str) -> String {
        self.set(&format!("{}={id}; Path=/", self.rooms_cookie()))
    }

    fn forget_key(&self, id: &str) -> String {
        self.set(&format!("key=; Max-Age=0; Path={}; HttpOnly", self.home(id)))
    }

    fn set(&self, cookie: &str) -> String {
        let is_https = text_of(self.headers, "x-forwarded-proto") == Some("https");
        // With `Strict`, a link that is clicked in Moodle would arrive without its cookies.
        format!("{cookie}; SameSite=Lax{}", if is_https { "; Secure" } else { "" })
    }
}

fn cookies(lines: impl IntoIterator<Item = String>) -> Cookies {
    AppendHeaders(lines.into_iter().map(|line| (header::SET_COOKIE, line)).collect())
}
