//! The lines that declare and choose questions.

use super::super::line::{fields, question_fields};
use super::super::sheet::{Column, SourceLine};
use super::super::traits::read_traits;
use super::{Compiler, Scale, digit};

impl<'a> Compiler<'a> {
    pub(super) fn read_question(&mut self, place: SourceLine<'a>, rest: &'a str) -> Result<(), String> {
        let (code, text, traits) = question_fields(rest)?;
        self.declare(place, code, text, traits.unwrap_or_default())?;
        Ok(())
    }

    pub(super) fn read_either(&mut self, place: SourceLine<'a>, rest: &'a str) -> Result<(), String> {
        let [code, text, traits, parts] = fields(rest)?;
        self.declare(place, code, text, traits)?;
        let parts = self.facts(place, parts).into_iter().map(|(column, _)| column).collect();
        self.eithers.push((self.column(code)?, parts));
        Ok(())
    }

    pub(super) fn read_only(&mut self, rest: &'a str) -> Result<(), String> {
        for word in rest.split_ascii_whitespace() {
            if word.ends_with('/') {
                let columns = self.sheet.columns.iter().enumerate();
                self.only.extend(columns.filter(|it| it.1.place.path.starts_with(word)).map(|it| it.0));
            } else {
                self.only.push(self.column(word)?);
            }
        }
        Ok(())
    }

    pub(super) fn read_reword(&mut self, rest: &'a str) -> Result<(), String> {
        let (code, text, traits) = question_fields(rest)?;
        let column = self.column(code)?;
        let column = &mut self.sheet.columns[column];
        column.text = text;
        if let Some(traits) = traits {
            column.traits = read_traits(code, traits, "")?;
        }
        Ok(())
    }

    pub(super) fn read_scale(&mut self, rest: &'a str) -> Result<(), String> {
        let mut fields = rest.split('|').map(str::trim);
        let name = fields.next().unwrap_or_default();
        let mut steps = Vec::new();
        for field in fields {
            let (step, codes) = field.split_once(':').ok_or("expected STEP: CODES")?;
            for code in codes.split_ascii_whitespace() {
                steps.push((digit(step)?, self.column(code)?));
            }
        }
        self.scales.push(Scale { name, steps });
        Ok(())
    }

    fn declare(
        &mut self,
        place: SourceLine<'a>,
        code: &'a str,
        text: &'a str,
        traits: &'a str,
    ) -> Result<(), String> {
        if let Some(&first) = self.columns.get(code) {
            return Err(format!("{code} is already declared at {}", self.sheet.columns[first].place));
        }
        let section = self.needs.iter().rfind(|(at, _)| at.path == place.path && at.line < place.line);
        let traits = read_traits(code, traits, section.map_or("", |section| section.1))?;
        self.columns.insert(code, self.sheet.columns.len());
        self.sheet.columns.push(Column { code, text, traits, place });
        Ok(())
    }
}
