//! JSON for other programs to read.
//!
//! tinyjson writes the strings. Its own values would shuffle an object's keys and round a seed to
//! an `f64`, so the values are kept here.

use std::fmt::{self, Display};

use tinyjson::JsonValue;

/// A value whose keys stay in the order given. It is displayed on one line.
pub enum Json {
    Plain(JsonValue),
    Whole(u64),
    Array(Vec<Json>),
    Object(Vec<(String, Json)>),
}

impl Json {
    pub fn text(text: impl ToString) -> Json {
        Json::Plain(text.to_string().into())
    }

    pub fn object<K: ToString>(members: impl IntoIterator<Item = (K, Json)>) -> Json {
        Json::Object(members.into_iter().map(|(key, value)| (key.to_string(), value)).collect())
    }

    /// The same with no spaces between its parts.
    pub fn compact(&self) -> String {
        let member =
            |(key, value): &(String, Json)| Json::text(key).compact() + ":" + &value.compact();
        match self {
            Json::Array(items) => {
                ["[", &items.iter().map(Json::compact).collect::<Vec<_>>().join(","), "]"].concat()
            }
            Json::Object(members) => {
                ["{", &members.iter().map(member).collect::<Vec<_>>().join(","), "}"].concat()
            }
            _ => self.to_string(),
        }
    }

    /// The same on several lines, for people too. The innermost objects each stay on one.
    pub fn indented(&self) -> String {
        let is_object = |(_, value): &(String, Json)| matches!(value, Json::Object(_));
        match self {
            Json::Object(members) if members.iter().any(is_object) => {
                let lines = written(members, Json::indented).join(",\n");
                ["{\n  ", &lines.replace('\n', "\n  "), "\n}"].concat()
            }
            _ => self.to_string(),
        }
    }
}

fn written(members: &[(String, Json)], write: fn(&Json) -> String) -> Vec<String> {
    let member = |(key, value): &(String, Json)| Json::text(key).to_string() + ": " + &write(value);
    members.iter().map(member).collect()
}

impl Display for Json {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Json::Plain(value) => f.write_str(&value.stringify().map_err(|_| fmt::Error)?),
            Json::Whole(number) => number.fmt(f),
            Json::Array(items) => {
                write!(f, "[{}]", items.iter().map(Json::to_string).collect::<Vec<_>>().join(", "))
            }
            Json::Object(members) => {
                write!(f, "{{{}}}", written(members, Json::to_string).join(", "))
            }
        }
    }
}

#[test]
fn text_stays_text_and_large_numbers_stay_exact() {
    let list = Json::Array(vec![Json::text("\\\n"), Json::Whole(u64::MAX)]);
    let json = Json::object([("z\"", list), ("a", Json::object([(1, Json::Plain(true.into()))]))]);
    assert_eq!(json.to_string(), r#"{"z\"": ["\\\n", 18446744073709551615], "a": {"1": true}}"#);
    assert_eq!(json.compact(), json.to_string().replace(' ', ""));
    assert_eq!(json.indented().parse::<JsonValue>().ok(), Some(json.to_string().parse().unwrap()));
}
