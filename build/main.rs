//! Compiles each built-in tree into a file of its own, and lists them for `src/packs`.
//!
//! The trees are grown here, by the crate's own code, so that opening one is only reading it.

#![allow(dead_code, unused_imports, reason = "the shared modules hold more than the build needs")]

#[path = "../src/packs/file.rs"]
mod file;
#[path = "../src/knowledge/mod.rs"]
mod knowledge;
mod source;
#[path = "../src/tree/mod.rs"]
mod tree;
#[path = "../src/word_list.rs"]
mod word_list;

use std::error::Error;
use std::fmt::Write;
use std::hash::{DefaultHasher, Hasher};
use std::path::{Path, PathBuf};
use std::{env, fs};

use file::PackFile;
use source::{Asking, Grade, Listed, Wordings};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=trees");
    prepare_split()?;
    if env::var_os("CARGO_FEATURE_GAME").is_none() {
        return Ok(());
    }
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let folder = out.join("trees");
    _ = fs::remove_dir_all(&folder);
    fs::create_dir_all(&folder)?;

    let (mut listings, mut contents) = (String::new(), String::new());
    let (manifest, mut every_wording) = (source::manifest()?, String::new());
    for listed in &manifest {
        let (name, things) = write_pack(listed, &folder, &mut every_wording)?;
        let Listed { id, title, emoji, noun, invitation, .. } = listed;
        writeln!(
            listings,
            "Listing {{ id: {id:?}, title: {title:?}, emoji: {emoji:?}, noun: {noun:?}, invitation: {invitation:?}, \
             things: {things}, file: {name:?} }},"
        )?;
        writeln!(contents, "include_str!({:?}),", folder.join(name))?;
    }
    fs::write(out.join("listings.rs"), format!("&[{listings}]"))?;
    fs::write(out.join("contents.rs"), format!("&[{contents}]"))?;
    fs::write(out.join("wordings.txt"), every_wording)?;
    Ok(())
}

/// A release of the page is cut in two by `scripts/lib/split`, which follows the linker's relocations.
fn prepare_split() -> Result<(), env::VarError> {
    println!("cargo::rustc-check-cfg=cfg(split)");
    if env::var("TARGET")? == "wasm32-unknown-unknown" && env::var("PROFILE")? == "release" {
        println!("cargo::rustc-cfg=split");
        println!("cargo::rustc-link-arg-bins=--emit-relocs");
    }
    Ok(())
}

/// Returns the file's name, which changes with its content, and the number of things.
fn write_pack(
    listed: &Listed,
    folder: &Path,
    every_wording: &mut String,
) -> Result<(String, usize), Box<dyn Error>> {
    let sources = listed.read()?;
    let sheet = sources.compile();
    for problem in &sheet.problems {
        println!("cargo::error=trees/{problem}");
    }
    let codes: Vec<_> = sheet.columns.iter().map(|column| column.code.to_owned()).collect();
    let retired = sources.released_questions().map(|(code, text)| (code.to_owned(), text.to_owned()));
    let retired = retired.filter(|(code, _)| !codes.contains(code)).collect();
    let wordings = Wordings::read()?.of(&sheet);
    let asking = Asking::read()?.notes(&listed.id, &sheet).text;
    let file = PackFile { knowledge: sheet.to_knowledge(&listed.title)?, codes, retired, wordings, asking };
    every_wording.push_str(&file.wording_lines());
    let text = file.write(&Grade::ALL.map(Grade::tally))?;

    let mut hasher = DefaultHasher::new();
    hasher.write(text.as_bytes());
    let name = format!("{}-{:016x}.json", listed.id, hasher.finish());
    fs::write(folder.join(&name), text)?;
    Ok((name, sheet.rows.len()))
}
