//! Leaving without losing lessons, by `q`, the end of input or Ctrl-C.

use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};

use super::Run;
use super::console::{Console, Talk};
use super::save::SaveFile;
use crate::cli::output::CommandError;
use crate::knowledge::wording::{capitalized, counted};

/// The exit status of a program that Ctrl-C ended.
const INTERRUPTED: i32 = 130;

// Shared with the thread that hears Ctrl-C.
static IS_UNSAVED: AtomicBool = AtomicBool::new(false);
static WAS_INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// While lessons are unsaved, makes a first Ctrl-C ask before it drops them.
pub(super) fn ask_before_interrupting() {
    // Without the handler, Ctrl-C simply ends the program.
    _ = ctrlc::set_handler(|| {
        if !IS_UNSAVED.load(Ordering::SeqCst) || WAS_INTERRUPTED.swap(true, Ordering::SeqCst) {
            std::process::exit(INTERRUPTED);
        }
        _ = writeln!(
            io::stderr(),
            "\nWhat I learned is not saved. Press Enter to save it, or Ctrl-C again to drop it."
        );
    });
}

pub(super) fn set_unsaved(is_unsaved: bool) {
    IS_UNSAVED.store(is_unsaved, Ordering::SeqCst);
}

/// Whether Ctrl-C was pressed since the last call.
pub(super) fn take_interruption() -> bool {
    WAS_INTERRUPTED.swap(false, Ordering::SeqCst)
}

impl Run {
    pub(super) fn has_unsaved_lessons(&self) -> bool {
        !self.is_saved && self.games_learned() > 0
    }
}

/// Says where the lessons are, first asking where to put them if they are nowhere yet.
pub(super) fn offer_to_save(run: &mut Run, console: &mut Console) -> Talk {
    // The player is being asked now, so Ctrl-C has nothing left to warn of.
    set_unsaved(false);
    if run.has_unsaved_lessons() {
        let asked = ask_where(run, console);
        if run.save.is_none() {
            console.say("Nothing was saved.")?;
            return asked;
        }
    }
    match run.save.as_ref().filter(|_| run.games_learned() > 0) {
        Some(save) => console.say(&format!("What I learned is in {}.", save.path().display())),
        None => Ok(()),
    }
}

fn ask_where(run: &mut Run, console: &mut Console) -> Talk {
    let stem = run.source.file_stem().unwrap_or_default().to_string_lossy();
    let usual = format!("{}-learned.json", stem.trim_start_matches("builtin:").trim_end_matches("-learned"));
    let games = counted(run.games_learned(), "game");
    while run.save.is_none() {
        let typed = console
            .ask(&format!("\nSave what I learned from {games} as {usual}? (y/n, or another file's name)"))?;
        let path = match typed.to_lowercase().as_str() {
            "" | "y" | "yes" => PathBuf::from(&usual),
            "n" | "no" => return Ok(()),
            name if name.ends_with(".json") => match typed.strip_prefix("~/").zip(std::env::home_dir()) {
                Some((rest, home)) => home.join(rest),
                None => PathBuf::from(typed),
            },
            _ => {
                console.say("Type y, n, or a file name that ends in .json.")?;
                continue;
            }
        };
        match SaveFile::begin(&path, &run.source, run.engine.knowledge()) {
            Ok(save) => run.save = Some(save),
            Err(CommandError::Because(reason)) => console.say(&capitalized(&format!("{reason}.")))?,
            Err(closed) => return Err(closed.into()),
        }
    }
    Ok(())
}
