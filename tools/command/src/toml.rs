//! TOML as plain values: read by `toml-span`, and written by `toml_writer`.

use std::collections::BTreeMap;
use std::fmt;

use set_by_step::stage::Error;
use toml_span::value::ValueInner;
use toml_writer::{ToTomlKey, TomlWrite, WriteTomlValue};

pub type Table = BTreeMap<String, Toml>;

#[derive(Clone, Debug, PartialEq)]
pub enum Toml {
    String(String),
    Integer(i64),
    Float(f64),
    Boolean(bool),
    Array(Vec<Toml>),
    Table(Table),
}

impl Toml {
    /// Reads a document. An error names the file, as `name`, and the line.
    pub fn parse(name: &str, text: &str) -> Result<Toml, Error> {
        toml_span::parse(text).map(Toml::owned).map_err(|fault| {
            let before = text.bytes().take(fault.span.start);
            let line = 1 + before.filter(|&byte| byte == b'\n').count();
            Error::failed(format!("{name} is damaged at line {line}: {fault}. Mend that line."))
        })
    }

    fn owned(mut value: toml_span::Value) -> Toml {
        match value.take() {
            ValueInner::String(text) => Toml::String(text.into_owned()),
            ValueInner::Integer(number) => Toml::Integer(number),
            ValueInner::Float(number) => Toml::Float(number),
            ValueInner::Boolean(truth) => Toml::Boolean(truth),
            ValueInner::Array(items) => Toml::Array(items.into_iter().map(Toml::owned).collect()),
            ValueInner::Table(table) => Toml::Table(
                table.into_iter().map(|(key, one)| (key.name.into(), Toml::owned(one))).collect(),
            ),
        }
    }

    /// What this table has under `key`.
    pub fn get(&self, key: &str) -> Option<&Toml> {
        self.entries().find(|&(name, _)| name == key).map(|(_, value)| value)
    }

    /// The keys and values of a table. Anything else has none.
    pub fn entries(&self) -> impl Iterator<Item = (&str, &Toml)> {
        let table = if let Toml::Table(table) = self { Some(table) } else { None };
        table.into_iter().flatten().map(|(key, value)| (key.as_str(), value))
    }

    pub fn as_str(&self) -> Option<&str> {
        if let Toml::String(text) = self { Some(text) } else { None }
    }

    /// The items of an array that holds only strings.
    pub fn as_strings(&self) -> Option<Vec<&str>> {
        let Toml::Array(items) = self else { return None };
        items.iter().map(Toml::as_str).collect()
    }
}

impl From<&str> for Toml {
    fn from(text: &str) -> Toml {
        Toml::String(text.to_owned())
    }
}

impl WriteTomlValue for Toml {
    fn write_toml_value<W: TomlWrite + ?Sized>(&self, writer: &mut W) -> fmt::Result {
        match self {
            Toml::String(text) => writer.value(text),
            Toml::Integer(number) => writer.value(number),
            Toml::Float(number) => writer.value(number),
            Toml::Boolean(truth) => writer.value(truth),
            Toml::Array(items) => writer.value(items),
            Toml::Table(table) => writer.value(table),
        }
    }
}

impl fmt::Display for Toml {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.write_toml_value(f)
    }
}

/// The table at `path` under its header, and then a blank line.
pub fn section<'a>(path: &[&str], entries: impl Iterator<Item = (&'a str, &'a Toml)>) -> String {
    let header = path.iter().map(ToTomlKey::to_toml_key).collect::<Vec<_>>().join(".");
    let line = |(key, value): (&str, &Toml)| format!("{} = {value}\n", key.to_toml_key());
    format!("[{header}]\n{}\n", entries.map(line).collect::<String>())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_is_written_reads_back_the_same() {
        let text = "[a]\n'x \"y\"' = 'C:\\new' # note\n  b = [1, 2.0, true, { c = \"é\\n\" }]\n";
        let document = Toml::parse("a.toml", text).unwrap();
        let table = document.get("a").unwrap();
        assert_eq!(table.get("x \"y\"").unwrap().as_str(), Some("C:\\new"));
        assert_eq!(Toml::parse("b.toml", &section(&["a"], table.entries())).unwrap(), document);
    }

    #[test]
    fn a_fault_is_given_its_line() {
        let error = Toml::parse("a.toml", "a = 1\n\nb = = 2\n").unwrap_err().to_string();
        assert!(error.starts_with("a.toml is damaged at line 3"), "{error}");
    }
}
