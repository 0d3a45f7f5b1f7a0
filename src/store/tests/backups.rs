//! Making and restoring backups.

use super::*;
use crate::formats::backup::Backup;
use crate::formats::{Choices, Contents, import};

pub fn read(file: &str) -> Backup {
    match import(file.as_bytes(), Choices::default(), &Editions::embedded()) {
        Ok(Contents::Backup(backup)) => backup,
        other => panic!("not a backup: {other:?}"),
    }
}

pub fn restore(tab: &mut TreeStore, file: &str) -> adopt::Restored {
    tab.restore(&read(file))
}

#[test]
fn a_backup_joins_what_was_played_since_and_restores_only_once() {
    let (_, _, mut old) = pets();
    old.open(ANIMALS).unwrap();
    teach(&mut old, 0..2);
    retitle(&mut old, "My animals");
    old.duplicate(ANIMALS).unwrap();
    let file = old.backup().write(&Editions::embedded()).unwrap();

    let mut new = Memory::default().tab(None);
    teach(&mut new, 2..3);
    assert_eq!([(); 2].map(|()| restore(&mut new, &file).changed.len()), [3, 0]);
    assert_eq!((games(&new), new.engine().knowledge().title()), (3, "My animals"));
    assert_eq!(titles(&new), ["Pets", "My animals (copy)"]);
    assert_eq!(new.entries().last().unwrap().id.base(), Some(Pack::FIRST));
}

#[test]
fn two_equal_trees_come_back_as_two_however_often_they_are_restored() {
    let (_, _, mut old) = pets();
    old.add(just_a_cat("Pets"));
    let file = old.backup().write(&Editions::embedded()).unwrap();
    for mut new in [Memory::default().tab(None), pets().2] {
        assert_eq!([(); 2].map(|()| restore(&mut new, &file)).last().unwrap().changed, []);
        assert_eq!(titles(&new), ["Pets", "Pets (restored)"]);
    }
}

#[test]
fn a_damaged_tree_is_named_and_does_not_block_the_others() {
    let (_, _, mut old) = pets();
    old.add(just_a_cat("Zoo"));
    old.open(ANIMALS).unwrap();
    teach(&mut old, 0..1);
    let file = old
        .backup()
        .write(&Editions::embedded())
        .unwrap()
        .replacen("guessing", "nonsense", 1)
        .replace("\"additions\": \"", "\"additions\": \"x");
    let backup = read(&file);
    assert_eq!(backup.left_out.iter().map(|(title, _)| title).collect::<Vec<_>>(), ["Animals", "Pets"]);
    let mut new = Memory::default().tab(None);
    new.restore(&backup);
    assert_eq!(titles(&new), ["Zoo"]);
}

#[test]
fn a_backup_that_is_cut_off_gives_its_whole_trees_and_names_the_place() {
    let (_, _, mut old) = pets();
    old.add(just_a_cat("Zoë's \"}]\" 🦊"));
    old.add_to_log("scores", &["guessed 1 1".to_owned()]);
    let file = old.backup().write(&Editions::embedded()).unwrap();
    let mut counts = Vec::new();
    for end in 1..file.trim_end().len() {
        let start = &file.as_bytes()[..end];
        let (count, cause) = match import(start, Choices::default(), &Editions::embedded()) {
            Ok(Contents::Backup(backup)) => (backup.trees.len(), backup.left_out[0].1.clone()),
            other => (0, other.unwrap_err().to_string()),
        };
        assert!(cause.contains("cut off") && cause.contains("line "), "{end}: {cause}");
        counts.push(count);
    }
    counts.dedup();
    assert_eq!(counts, [0, 1, 2]);
}
