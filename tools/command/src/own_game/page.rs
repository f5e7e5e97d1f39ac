//! A page that holds all that it needs: the book's player, a program, and their licences.
//!
//! No text of the game's goes into the HTML. The player asks the program for its title, and sets
//! that as text, so there is nothing to escape.

use crate::base64::base64;
use crate::course::embedded;

/// The page that plays `program`, which is compiled to WebAssembly.
pub fn holding(program: &[u8]) -> String {
    let scripts: String = embedded::paths_in("book/theme/player/").map(embedded::text).collect();
    include_str!("page.html")
        .replace("/* STYLE */", &embedded::text("book/theme/player.css"))
        .replace("/* SCRIPTS */", &scripts)
        .replace("<!-- FONT LICENCE -->", include_str!("font-licence.txt"))
        .replace("<!-- LIBRARY LICENCE -->", &embedded::text("LICENSE"))
        .replace("base64,PROGRAM", &format!("base64,{}", base64(program)))
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn the_page_holds_every_script_and_none_ends_its_element_early() {
        let page = holding(b"foobar");
        for entry in fs::read_dir("../../book/theme/player").unwrap() {
            let path = entry.unwrap().path();
            assert!(page.contains(&fs::read_to_string(&path).unwrap()), "{path:?} is missing");
        }
        assert_eq!(page.matches("</script").count(), 1);
        assert!(!page.contains("<!--") && page.contains("base64,Zm9vYmFy\""));
        assert!(page.contains("Copyright 2012 Google") && page.contains("SIL OPEN FONT LICENSE"));
    }
}
