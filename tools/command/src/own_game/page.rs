//! A page that holds all that it needs: the book's player, a program, and their licences.
//!
//! No text of the game's goes into the HTML. The player asks the program for its title, and sets
//! that as text, so there is nothing to escape.

use base64::prelude::{BASE64_STANDARD, Engine};

use crate::javascript;
use set_by_step_class::course::embedded;

/// The path and the text of each file in this package's folder `player`.
const PLAYER: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/player.rs"));

/// The page that plays `program`, which is compiled to WebAssembly.
pub fn holding(program: &[u8]) -> String {
    let read = |wanted: &str| {
        let file = PLAYER.iter().find(|&&(path, _)| path == wanted);
        file.map(|&(_, text)| text.to_owned()).ok_or(std::io::ErrorKind::NotFound.into())
    };
    let scripts = javascript::join("player/start.js", &read).expect("a test joins the player");
    include_str!("page.html")
        .replace("/* STYLE */", include_str!("../../player/player.css"))
        .replace("/* SCRIPTS */", &scripts)
        .replace("<!-- FONT LICENCE -->", include_str!("font-licence.txt"))
        .replace("<!-- LIBRARY LICENCE -->", &embedded::text("LICENSE"))
        .replace("base64,PROGRAM", &format!("base64,{}", BASE64_STANDARD.encode(program)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_page_holds_every_script_and_none_ends_its_element_early() {
        let page = holding(b"foobar");
        for (path, _) in PLAYER.iter().filter(|(path, _)| path.ends_with(".js")) {
            assert!(page.contains(&format!("modules[{path:?}] =")), "{path} is missing");
        }
        assert_eq!(page.matches("</script").count(), 1);
        assert!(!page.contains("<!--") && page.contains("base64,Zm9vYmFy\""));
        assert!(page.contains("Copyright 2012 Google") && page.contains("SIL OPEN FONT LICENSE"));
    }
}
