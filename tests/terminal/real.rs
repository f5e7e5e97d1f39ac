//! The example in a real terminal, which tmux provides.

use std::process::Command;
use std::thread::sleep;
use std::time::Duration;

use tempfile::TempDir;

use super::viewer::cards_seen;
use test_support::{executable, has_tool};

/// Plays the game in `$0`, and then reports whether the terminal's settings are as they were.
const SHELL: &str = r#"trap : INT; before=$(stty -g); "$0" --seed 1
    [ "$before" = "$(stty -g)" ] && echo "settings kept"; read line"#;

/// A terminal with the game in it, on a tmux server of its own.
struct Terminal(TempDir);

impl Terminal {
    fn open(width: &str, height: &str, variables: &[&str]) -> Terminal {
        let terminal = Terminal(tempfile::tempdir().unwrap());
        let game = executable("terminal");
        let session = ["new-session", "-d", "-x", width, "-y", height, "env"];
        let shell = ["sh", "-c", SHELL, game.to_str().unwrap()];
        terminal.tmux(&[&session, variables, &shell].concat());
        terminal
    }

    fn tmux(&self, arguments: &[&str]) -> String {
        let mut tmux = Command::new("tmux");
        tmux.args(["-f", "/dev/null", "-S"]).arg(self.0.path().join("socket")).args(arguments);
        tmux.env_remove("NO_COLOR").env_remove("CLICOLOR");
        String::from_utf8(tmux.output().unwrap().stdout).unwrap()
    }

    /// The screen, with its colour codes, once it shows `text`.
    fn wait_for(&self, text: &str) -> String {
        let mut screen = String::new();
        for _ in 0..1500 {
            screen = self.tmux(&["capture-pane", "-p", "-e"]);
            if screen.contains(text) {
                return screen;
            }
            sleep(Duration::from_millis(20));
        }
        panic!("{text:?} never appeared on:\n{screen}");
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        self.tmux(&["kill-server"]);
    }
}

#[test]
fn each_way_out_leaves_the_terminal_as_it_was() {
    if !has_tool("tmux") {
        return;
    }
    for keys in [&["quit", "Enter"][..], &["C-d"], &["a b", "C-c"]] {
        let terminal = Terminal::open("140", "45", &[]);
        assert!(terminal.wait_for("\n>").contains("\x1b[31m"));
        terminal.tmux(&[&["send-keys"], keys].concat());
        let screen = terminal.wait_for("settings kept");
        let last_colour = screen.rsplit_once('\x1b').unwrap().1;
        assert!(last_colour.starts_with("[39m") || last_colour.starts_with("[0m"), "{screen}");
        assert_eq!(terminal.tmux(&["display", "-p", "#{cursor_flag} #{alternate_on}"]), "1 0\n");
    }
}

#[test]
fn it_respects_no_color_and_follows_the_size_of_the_window() {
    if !has_tool("tmux") {
        return;
    }
    let terminal = Terminal::open("80", "24", &["NO_COLOR=1"]);
    let small = terminal.wait_for("\n>");
    assert!(small.contains("a: |3,G,L,O|") && !small.contains('\x1b'), "{small}");

    terminal.tmux(&["resize-window", "-x", "88", "-y", "33"]);
    // tmux passes a new size on after a moment, so one Enter may come too soon.
    let large = (0..100).find_map(|_| {
        terminal.tmux(&["send-keys", "Enter"]);
        sleep(Duration::from_millis(100));
        Some(terminal.wait_for("\n>")).filter(|screen| screen.contains(".- l -"))
    });
    assert!(cards_seen(&large.unwrap()).ends_with(&cards_seen(&small)));
}
