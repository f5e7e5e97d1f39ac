//! Copies each step's example in such a form that it can be a module, beside the others.
//!
//! A step names its own modules from `crate`, so its text has to change. `iter3.rs` in `OUT_DIR`
//! declares the module `iter3`, whose `main` is public.
//!
//! The copies go there too, unless `COPY_STEPS_TO` names a folder. The book's tool does that, so
//! that it can have the compiler call the folder `examples`, where a reader will find each line.

use std::path::{Path, PathBuf};
use std::time::UNIX_EPOCH;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    let copies = folder_for_copies()?;
    for step in 1..=9 {
        let name = format!("iter{step}");
        let folder = copy(&name, &name, &copies)?;
        let main = fs::read_to_string(folder.join("main.rs"))?;
        // The benchmark draws step 9's frame.
        let main = main.replace("\nfn main()", "\npub fn main()");
        declare(&name, &folder, &main.replace("\nstruct App", "\npub struct App"))?;
    }
    for step in 1..=7 {
        let name = format!("pixel{step}");
        let folder = copy(&name, &format!("{name}::pixels"), &copies)?;
        let page = if step < 6 { "picture" } else { "game" };
        let page = fs::read_to_string(watched(&format!("book/pixels/page/{page}.rs")))?;
        declare(&name, &folder, &(page + "#[path = \"lib.rs\"] pub mod pixels;"))?;
    }
    Ok(())
}

fn out_dir() -> PathBuf {
    env::var_os("OUT_DIR").expect("cargo sets it").into()
}

fn folder_for_copies() -> io::Result<PathBuf> {
    println!("cargo::rerun-if-env-changed=COPY_STEPS_TO");
    let folder = env::var_os("COPY_STEPS_TO").map_or_else(out_dir, PathBuf::from);
    fs::create_dir_all(&folder)?;
    // This file never looks new to cargo, so it runs us again only if the folder is deleted.
    let stamp = folder.join("stamp");
    fs::File::create(&stamp)?.set_modified(UNIX_EPOCH)?;
    println!("cargo::rerun-if-changed={}", stamp.display());
    Ok(folder)
}

/// A path in the checkout, a change to which makes cargo run this again.
fn watched(path: &str) -> PathBuf {
    println!("cargo::rerun-if-changed=../../{path}");
    Path::new("../..").join(path)
}

/// Copies an example whose `crate` is to be `module`, and gives the new folder.
fn copy(example: &str, module: &str, copies: &Path) -> io::Result<PathBuf> {
    let folder = copies.join(example);
    fs::create_dir_all(&folder)?;
    for entry in fs::read_dir(watched(&format!("examples/{example}")))? {
        let entry = entry?;
        if entry.path().extension().is_some_and(|ending| ending == "rs" || ending == "txt") {
            let text = fs::read_to_string(entry.path())?;
            let text = text.replace("crate::", &format!("crate::{module}::"));
            fs::write(folder.join(entry.file_name()), text)?;
        }
    }
    Ok(folder)
}

fn declare(name: &str, folder: &Path, main: &str) -> io::Result<()> {
    let root = folder.join("main.rs");
    fs::write(&root, main)?;
    // Each example is checked where it stands. Here, only a part of one may be used.
    let module = format!("#[allow(unused)] #[path = {root:?}] mod {name};");
    fs::write(out_dir().join(format!("{name}.rs")), module)
}
