//! The lines that describe things and their groups.

use std::iter::successors;

use super::super::line::{fields, split_article, split_group};
use super::super::sheet::{SheetRow, SourceLine};
use super::{Compiler, Group, Stated, digit};

impl<'a> Compiler<'a> {
    pub(super) fn read_group(&mut self, place: SourceLine<'a>, text: &'a str) -> Result<(), String> {
        let (path, facts) = split_group(text)?;
        if self.group(path).is_ok() {
            return Err(format!("the group {path} is already declared"));
        }
        let parent = path.rsplit_once('/').map(|(parent, _)| self.group(parent));
        let group = Group { path, parent: parent.transpose()?, facts: self.facts(place, facts) };
        self.open_group = Some((place.path, self.groups.len()));
        self.groups.push(group);
        Ok(())
    }

    pub(super) fn read_also(&mut self, place: SourceLine<'a>, rest: &'a str) -> Result<(), String> {
        if let Ok((path, facts)) = split_group(rest) {
            let (group, facts) = (self.group(path)?, self.facts(place, facts));
            self.groups[group].facts.extend(facts);
        } else {
            let [name, facts] = fields(rest)?;
            let (row, facts) = (self.row(name)?, self.facts(place, facts));
            self.stated[row].facts.extend(facts);
        }
        Ok(())
    }

    pub(super) fn read_thing(&mut self, place: SourceLine<'a>, text: &'a str) -> Result<(), String> {
        let [name, likelihood, emoji, other_names, facts] = fields(text)?;
        let (article, name) = split_article(name);
        let other_names = other_names.split(',').map(str::trim);
        let open_group = self.open_group.filter(|&(path, _)| path == place.path);
        self.sheet.rows.push(SheetRow {
            article,
            name,
            likelihood: digit(likelihood)?,
            popularity: 0,
            emoji,
            other_names: other_names.filter(|name| !name.is_empty()).collect(),
            group: open_group.map_or("", |(_, group)| self.groups[group].path),
            grades: Vec::new(),
            place,
        });
        let stated = Stated { group: open_group.map(|(_, group)| group), facts: self.facts(place, facts) };
        self.stated.push(stated);
        Ok(())
    }

    pub(super) fn read_call(&mut self, rest: &'a str) -> Result<(), String> {
        let [name, other_name] = fields(rest)?;
        let row = self.row(name)?;
        self.sheet.rows[row].other_names.push(other_name);
        Ok(())
    }

    pub(super) fn read_rename(&mut self, rest: &'a str) -> Result<(), String> {
        let [old, new] = fields(rest)?;
        let row = self.row(old)?;
        let row = &mut self.sheet.rows[row];
        row.other_names.push(row.name);
        (row.article, row.name) = split_article(new);
        Ok(())
    }

    pub(super) fn read_rarer(&mut self, rest: &'a str) -> Result<(), String> {
        let (path, steps) = split_group(rest)?;
        let (group, steps) = (self.group(path)?, digit(steps.trim())?);
        for (row, stated) in self.sheet.rows.iter_mut().zip(&self.stated) {
            if successors(stated.group, |&at| self.groups[at].parent).any(|at| at == group) {
                row.likelihood = row.likelihood.saturating_sub(steps).max(1);
            }
        }
        Ok(())
    }

    pub(super) fn read_popularity(&mut self, rest: &'a str) -> Result<(), String> {
        let steps = rest.split_ascii_whitespace().map(|step| step.parse().ok()).collect::<Option<Vec<u32>>>();
        self.popularity = Some(steps.and_then(|it| it.try_into().ok()).ok_or("expected nine numbers")?);
        Ok(())
    }

    fn row(&self, name: &str) -> Result<usize, String> {
        let (_, name) = split_article(name);
        let row = self.sheet.rows.iter().position(|row| row.name == name);
        row.ok_or_else(|| format!("unknown thing {name}"))
    }

    fn group(&self, path: &str) -> Result<usize, String> {
        let group = self.groups.iter().position(|group| group.path == path);
        group.ok_or_else(|| format!("unknown group {path}"))
    }
}
