//! Who a browser is signed in as. That is one person at a time.
//!
//! A link leaves no key in the browser, but two tokens that are made from it, and it takes both to
//! reach anybody's work. The one in the cookie `key` goes with the session, but is also sent to the
//! host's other ports. The one in the storage stays with our port, but may outlast the session.
//!
//! A second cookie has the ID of whoever came last, which is no secret. The tokens open nothing
//! while that names somebody else. So one change ends whatever session the browser had, and a page
//! can see that it has ended, or end it, with no word from the server.

use axum::http::{HeaderMap, HeaderName, header};
use axum::response::AppendHeaders;

use super::links::{Holder, Link, is_an_id};
use super::notice::NO_LINK;
use super::state::Room;
use crate::workbench::content_hash::ContentHash;
use crate::workbench::guards::{Access, KEY_HEADER, text_of};
use crate::workbench::key::Place;
use crate::workbench::notice::asks_for_a_page;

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

    /// The ID of whoever has this browser. Anybody could claim it: only a token proves it.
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

    /// Whether this is the session of the link with this `id`. If not, gives what to set.
    pub fn admit(&self, id: &str) -> Result<Access, Cookies> {
        let holder = if id == self.teacher { Holder::Teacher } else { Holder::Student(id.into()) };
        let link = self.room.links.of(&holder);
        let has_token = |place: Place, sent: Option<&str>| {
            link.as_ref().zip(sent).is_some_and(|(link, sent)| link.key.token(place).matches(sent))
        };
        match (has_token(Place::Cookie, self.cookie("key")), self.claimed() == Some(id)) {
            (true, true) if has_token(Place::Storage, text_of(self.headers, KEY_HEADER)) => {
                Ok(Access::Given)
            }
            (true, true) => Ok(Access::Refused(NO_LINK)),
            (true, false) => Err(cookies([self.forget_key(id)])),
            // The link has been replaced. A teacher does that in their own page, and a request of
            // that page which has crossed the change must not end their new session.
            (false, true) if id != self.teacher || asks_for_a_page(self.headers) => Err(self.end()),
            (false, _) => Err(cookies([])),
        }
    }

    /// Begins the session of `link`, in place of any other.
    pub fn begin(&self, link: &Link) -> Cookies {
        let (token, home) = (link.key.token(Place::Cookie), self.home(&link.id));
        let key = self.set(&format!("key={token}; Path={home}; HttpOnly"));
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
