//! What a browser does, with no page.

use std::time::Duration;

use serde_json::{Value, json};
use ureq::Agent;
use ureq::http::{HeaderMap, Request};

pub const KEY_HEADER: &str = "x-workbench-key";

#[derive(Clone)]
pub struct Client {
    /// The address that its pages are under, with a `/` at the end.
    pub home: String,
    headers: Vec<(String, String)>,
    agent: Agent,
}

pub struct Response {
    pub status: u16,
    pub headers: HeaderMap,
    pub bytes: Vec<u8>,
}

impl Response {
    /// The JSON on its first line.
    pub fn json(&self) -> Value {
        let line = self.bytes.split(|&byte| byte == b'\n').next().unwrap();
        serde_json::from_slice(line).unwrap_or_else(|_| panic!("{}: {}", self.status, self.text()))
    }

    pub fn text(&self) -> String {
        String::from_utf8_lossy(&self.bytes).into_owned()
    }

    pub fn header(&self, name: &str) -> &str {
        self.headers.get(name).map_or("", |value| value.to_str().unwrap())
    }

    #[track_caller]
    pub fn ok(&self) -> Value {
        assert_eq!(self.status, 200, "{}", self.text());
        self.json()
    }

    #[track_caller]
    pub fn is_refused(&self, status: u16, words: &str) {
        assert_eq!(self.status, status, "{}", self.text());
        assert!(self.json()["error"].as_str().unwrap().contains(words), "{}", self.text());
    }
}

impl Client {
    pub fn at(home: &str) -> Client {
        assert!(home.starts_with("http://127.0.0.1:"), "{home}");
        let config =
            Agent::config_builder().proxy(None).max_redirects(0).http_status_as_error(false);
        let agent = config.timeout_global(Some(Duration::from_secs(600))).build().into();
        Client { home: home.to_owned(), headers: Vec::new(), agent }
    }

    /// Opens a room's private link, and keeps its cookies and its token.
    pub fn joining(origin: &str, path: &str) -> Client {
        let joined = Client::at(origin).page(path);
        let lines = joined.headers.get_all("set-cookie").iter().map(|it| it.to_str().unwrap());
        let cookies: Vec<_> = lines.map(|line| line.split(';').next().unwrap()).collect();
        let [home, key] =
            ["home", "key"].map(|name| joined.ok()[name].as_str().unwrap().to_owned());
        Client::at(&format!("{origin}{home}"))
            .with("cookie", &cookies.join("; "))
            .with(KEY_HEADER, &key)
    }

    /// What it sends under this `name`.
    pub fn header(&self, name: &str) -> &str {
        &self.headers.iter().find(|(other, _)| other == name).unwrap().1
    }

    /// The same client, with one more header on each request.
    pub fn with(&self, name: &str, value: &str) -> Client {
        let mut client = self.clone();
        client.headers.push((name.to_owned(), value.to_owned()));
        client
    }

    /// The same client, cookie and all, at the pages of `other`.
    pub fn visiting(&self, other: &Client) -> Client {
        Client { home: other.home.clone(), ..self.clone() }
    }

    /// `None` if no answer came.
    pub fn try_to(&self, method: &str, path: &str, body: &[u8]) -> Option<Response> {
        let mut request = Request::builder().method(method).uri(format!("{}{path}", self.home));
        for (name, value) in &self.headers {
            request = request.header(name, value);
        }
        let mut response = match body {
            [] => self.agent.run(request.body(()).unwrap()),
            _ => self
                .agent
                .run(request.header("content-type", "application/json").body(body).unwrap()),
        }
        .ok()?;
        let bytes = response.body_mut().read_to_vec().ok()?;
        Some(Response {
            status: response.status().as_u16(),
            headers: response.headers().clone(),
            bytes,
        })
    }

    pub fn page(&self, path: &str) -> Response {
        self.try_to("GET", path, &[]).unwrap()
    }

    pub fn get(&self, route: &str) -> Response {
        self.page(&format!("api/{route}"))
    }

    pub fn send(&self, method: &str, route: &str, body: &[u8]) -> Response {
        self.try_to(method, &format!("api/{route}"), body).unwrap()
    }

    pub fn post(&self, route: &str, content: Value) -> Response {
        self.send("POST", route, content.to_string().as_bytes())
    }

    pub fn read(&self, path: &str) -> Value {
        self.get(&format!("file?path={path}")).ok()
    }

    pub fn save(&self, path: &str, text: &str, base: &Value) -> Response {
        let save = json!({ "path": path, "text": text, "base": base });
        self.send("PUT", "file", save.to_string().as_bytes())
    }

    /// Saves over whatever is there.
    pub fn write(&self, path: &str, text: &str) {
        self.save(path, text, &self.get(&format!("file?path={path}")).json()["version"]).ok();
    }

    /// Saves `text` as the game, and asks `route` about that program.
    pub fn submit(&self, route: &str, text: &str) -> Response {
        self.write("src/main.rs", text);
        self.post(route, json!({ "file": "src/main.rs" }))
    }

    pub fn check(&self, task: &str) -> Value {
        self.post("check", json!({ "task": task })).ok()
    }

    /// Every text that the history can bring back for the file at `path`, the newest first.
    pub fn versions_of(&self, path: &str) -> Vec<String> {
        let timeline = self.get(&format!("history?path={path}&since=0")).ok();
        let text_at = |moment: &Value| {
            let restore = json!({ "version": moment["version"], "path": path });
            let undo = self.post("restore", restore).json()["undo"].clone();
            let text = self.get(&format!("file?path={path}")).json()["text"].clone();
            if !undo.is_null() {
                self.post("restore", json!({ "version": undo, "path": path })).ok();
            }
            Some(text.as_str()?.to_owned())
        };
        timeline["moments"].as_array().unwrap().iter().filter_map(text_at).collect()
    }

    /// What the state says of the task with this `id`.
    pub fn task(&self, id: &str) -> Value {
        let state = self.get("state").ok();
        let task = state["tasks"].as_array().unwrap().iter().find(|task| task["id"] == id);
        task.cloned().unwrap_or_default()
    }
}
