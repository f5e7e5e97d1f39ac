//! Parts a file into its items. It goes by the indentation, which rustfmt has made regular, since
//! a listing needs whole lines with their comments, and tokens have neither.

/// A function, a type, a constant or a method, with its comments; or a line that frames methods.
#[derive(Clone, PartialEq)]
pub struct Item {
    pub role: Role,
    /// What a chapter calls it.
    pub name: String,
    /// The `impl` that it is part of, such as `impl Display for Card`.
    pub block: Option<String>,
    pub lines: Vec<String>,
    pub follows_a_blank_line: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Role {
    /// The file's own comment, and its `mod` and `use` lines.
    Head,
    Definition,
    /// `impl Card {`.
    Opening,
    /// The `}` of an `impl`.
    Closing,
}

impl Item {
    /// What stays the same from one version of an item to the next.
    pub fn identity(&self) -> (Role, &str, bool) {
        (self.role, &self.name, self.block.is_some())
    }

    /// Whether a chapter means this item by `name`, which may be `new` or `Card.new`.
    pub fn answers_to(&self, name: &str) -> bool {
        match (name.split_once('.'), &self.block) {
            (Some((owner, name)), Some(block)) => {
                name == self.name && words(block).any(|word| word == owner)
            }
            _ => name == self.name,
        }
    }

    pub fn is_frame(&self) -> bool {
        matches!(self.role, Role::Opening | Role::Closing)
    }
}

/// The items of `source`, in order.
pub fn items_of(source: &str) -> Vec<Item> {
    let lines: Vec<&str> = source.lines().collect();
    let (mut items, mut block, mut next) = (Vec::<Item>::new(), None::<String>, 0);
    while let Some(start) = (next..lines.len()).find(|&i| !lines[i].is_empty()) {
        let follows_a_blank_line = start > next;
        next = start + item_length(&lines[start..]);
        let (role, name) = identify(&lines[start..next]);
        if role == Role::Opening {
            block = Some(name.clone());
        }
        let name = if role == Role::Closing { block.clone().unwrap_or(name) } else { name };
        let lines = lines[start..next].iter().map(|&line| line.to_owned()).collect();
        let item = Item { role, name, block: block.clone(), lines, follows_a_blank_line };
        if role == Role::Closing {
            block = None;
        }
        match items.last_mut() {
            Some(head) if head.role == Role::Head && role == Role::Head => {
                head.lines.extend(follows_a_blank_line.then(String::new));
                head.lines.extend(item.lines);
            }
            _ => items.push(item),
        }
    }
    items
}

/// The number of spaces that `line` starts with.
pub fn indentation(line: &str) -> usize {
    line.len() - line.trim_start().len()
}

/// How many of `lines` belong to the item that starts them.
fn item_length(lines: &[&str]) -> usize {
    let depth = indentation(lines[0]);
    let is_last = |i: usize| {
        let line = lines[i];
        let code = line.split(" //").next().unwrap_or(line).trim();
        let next = lines[i + 1..].iter().find(|line| !line.is_empty());
        let goes_on = next.is_some_and(|next| {
            let closes_it = indentation(next) == depth && next.trim().starts_with(['}', ']', ')']);
            indentation(next) > depth || closes_it
        });
        let is_complete = code.ends_with([';', '}']) && !code.starts_with("//") && !goes_on;
        is_complete || line.starts_with("//!") || line.starts_with("impl") && code.ends_with('{')
    };
    (0..lines.len()).find(|&i| is_last(i)).map_or(lines.len(), |i| i + 1)
}

fn identify(lines: &[&str]) -> (Role, String) {
    const KEYWORDS: [&str; 8] = ["fn", "struct", "enum", "const", "static", "type", "trait", "mod"];

    let code = lines.iter().map(|line| line.trim()).find(|line| !line.starts_with(['/', '#']));
    let code = code.unwrap_or_default().trim_start_matches("pub ");
    if code.is_empty()
        || code.starts_with("use ")
        || code.starts_with("mod ") && code.ends_with(';')
    {
        (Role::Head, "use".into())
    } else if let Some(header) = code.strip_suffix(" {").filter(|code| code.starts_with("impl")) {
        (Role::Opening, header.into())
    } else if code == "}" {
        (Role::Closing, String::new())
    } else {
        let name = words(code).find(|word| !KEYWORDS.contains(word) && *word != "crate");
        (Role::Definition, name.unwrap_or(code).into())
    }
}

fn words(code: &str) -> impl Iterator<Item = &str> {
    let words = code.split(|c: char| !c.is_alphanumeric() && c != '_');
    words.filter(|&word| !word.is_empty() && word != "pub")
}
