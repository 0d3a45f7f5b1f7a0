//! Turns source files into a [`Sheet`]. `docs/built-in-trees.md` describes the format.

use std::collections::HashMap;
use std::iter::successors;

use super::line::{Line, fields, lines, question_fields, split_article, split_group};
use super::sheet::{Column, Grade, Problem, Sheet, SheetRow, SourceFile, SourceLine};
use super::traits::read_traits;

/// A column and a grade.
type Fact = (usize, Grade);

struct Group<'a> {
    path: &'a str,
    parent: Option<usize>,
    facts: Vec<Fact>,
}

/// What a thing's own lines say.
struct Stated {
    group: Option<usize>,
    facts: Vec<Fact>,
}

struct Rule {
    when: Vec<Fact>,
    then: Vec<Fact>,
}

struct Scale<'a> {
    name: &'a str,
    /// Each column with the step from which its answer is yes.
    steps: Vec<(u8, usize)>,
}

#[derive(Default)]
struct Compiler<'a> {
    sheet: Sheet<'a>,
    columns: HashMap<&'a str, usize>,
    skipped: Vec<usize>,
    /// If not empty, every other column is skipped.
    only: Vec<usize>,
    /// Columns that take the highest grade of some others.
    eithers: Vec<(usize, Vec<usize>)>,
    /// Each `for` line: the kind that the questions below it need.
    needs: Vec<(SourceLine<'a>, &'a str)>,
    scales: Vec<Scale<'a>>,
    groups: Vec<Group<'a>>,
    /// The group that the next thing joins. A new file starts outside any.
    open_group: Option<(&'a str, usize)>,
    stated: Vec<Stated>,
    rules: Vec<Rule>,
    contradictions: Vec<(&'a str, Vec<Fact>)>,
}

/// Compiles the files as one source. What cannot be read is left out and listed as a problem.
pub fn compile<'a>(files: &[SourceFile<'a>]) -> Sheet<'a> {
    let lines = lines(files);
    let mut compiler = Compiler::default();
    // A line may use what any file declares, so the kinds of line are read in turn.
    for pass in 0..4 {
        for &(place, line) in lines.iter().filter(|(_, line)| pass_of(*line) == pass) {
            if let Err(message) = compiler.read(place, line) {
                compiler.sheet.problems.push(Problem { place, message });
            }
        }
    }
    compiler.finish()
}

fn pass_of(line: Line) -> u8 {
    match line {
        Line::Question(_) | Line::For(_) => 0,
        Line::Scale(_) | Line::Either(_) => 1,
        Line::Also(_) | Line::Rename(_) | Line::Rarer(_) => 3,
        _ => 2,
    }
}

impl<'a> Compiler<'a> {
    fn read(&mut self, place: SourceLine<'a>, line: Line<'a>) -> Result<(), String> {
        match line {
            Line::Question(rest) => {
                let (code, text, traits) = question_fields(rest)?;
                self.declare(place, code, text, traits.unwrap_or_default())?;
            }
            Line::For(kind) => self.needs.push((place, kind)),
            Line::Rarer(rest) => {
                let (path, steps) = split_group(rest)?;
                let (group, steps) = (self.group(path)?, digit(steps.trim())?);
                for (row, stated) in self.sheet.rows.iter_mut().zip(&self.stated) {
                    if successors(stated.group, |&at| self.groups[at].parent).any(|at| at == group) {
                        row.likelihood = row.likelihood.saturating_sub(steps).max(1);
                    }
                }
            }
            Line::Either(rest) => {
                let [code, text, traits, parts] = fields(rest)?;
                self.declare(place, code, text, traits)?;
                let parts = self.facts(place, parts).into_iter().map(|(column, _)| column).collect();
                self.eithers.push((self.column(code)?, parts));
            }
            Line::Only(rest) => {
                for word in rest.split_ascii_whitespace() {
                    if word.ends_with('/') {
                        let columns = self.sheet.columns.iter().enumerate();
                        self.only.extend(columns.filter(|it| it.1.place.path.starts_with(word)).map(|it| it.0));
                    } else {
                        self.only.push(self.column(word)?);
                    }
                }
            }
            Line::Reword(rest) => {
                let (code, text, traits) = question_fields(rest)?;
                let column = self.column(code)?;
                let column = &mut self.sheet.columns[column];
                column.text = text;
                if let Some(traits) = traits {
                    column.traits = read_traits(code, traits, "")?;
                }
            }
            Line::Skip(codes) => {
                let facts = self.facts(place, codes);
                self.skipped.extend(facts.iter().map(|&(column, _)| column));
            }
            Line::Scale(rest) => self.read_scale(rest)?,
            Line::Rule(rest) => {
                let (when, then) = rest.split_once("=>").ok_or("a rule needs =>")?;
                let (when, then) = (self.facts(place, when), self.facts(place, then));
                self.rules.push(Rule { when, then });
            }
            Line::Never(rest) => {
                let facts = self.facts(place, rest);
                self.contradictions.push((rest, facts));
            }
            Line::Group(text) => self.read_group(place, text)?,
            Line::Also(rest) => self.read_also(place, rest)?,
            Line::Rename(rest) => {
                let [old, new] = fields(rest)?;
                let row = self.row(old)?;
                let row = &mut self.sheet.rows[row];
                row.other_names.push(row.name);
                (row.article, row.name) = split_article(new);
            }
            Line::Thing(text) => self.read_thing(place, text)?,
        }
        Ok(())
    }

    fn declare(&mut self, place: SourceLine<'a>, code: &'a str, text: &'a str, traits: &'a str) -> Result<(), String> {
        if let Some(&first) = self.columns.get(code) {
            return Err(format!("{code} is already declared at {}", self.sheet.columns[first].place));
        }
        let section = self.needs.iter().rfind(|(at, _)| at.path == place.path && at.line < place.line);
        let traits = read_traits(code, traits, section.map_or("", |section| section.1))?;
        self.columns.insert(code, self.sheet.columns.len());
        self.sheet.columns.push(Column { code, text, traits, place });
        Ok(())
    }

    fn read_scale(&mut self, rest: &'a str) -> Result<(), String> {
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

    fn read_group(&mut self, place: SourceLine<'a>, text: &'a str) -> Result<(), String> {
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

    fn read_also(&mut self, place: SourceLine<'a>, rest: &'a str) -> Result<(), String> {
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

    fn read_thing(&mut self, place: SourceLine<'a>, text: &'a str) -> Result<(), String> {
        let [name, likelihood, emoji, other_names, facts] = fields(text)?;
        let (article, name) = split_article(name);
        let other_names = other_names.split(',').map(str::trim);
        self.sheet.rows.push(SheetRow {
            article,
            name,
            likelihood: digit(likelihood)?,
            emoji,
            other_names: other_names.filter(|name| !name.is_empty()).collect(),
            grades: Vec::new(),
            place,
        });
        let open_group = self.open_group.filter(|&(path, _)| path == place.path);
        let stated = Stated { group: open_group.map(|(_, group)| group), facts: self.facts(place, facts) };
        self.stated.push(stated);
        Ok(())
    }

    fn column(&self, code: &str) -> Result<usize, String> {
        let column = self.columns.get(code).copied();
        column.ok_or_else(|| format!("unknown code {code}"))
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

    /// Reads the facts it can, so that one run reports every bad word of a line.
    fn facts(&mut self, place: SourceLine<'a>, text: &str) -> Vec<Fact> {
        let mut facts = Vec::new();
        for word in text.split_ascii_whitespace() {
            if let Err(message) = self.read_fact(word, &mut facts) {
                self.sheet.problems.push(Problem { place, message });
            }
        }
        facts
    }

    fn read_fact(&self, word: &str, facts: &mut Vec<Fact>) -> Result<(), String> {
        let Some((name, range)) = word.split_once('=') else {
            let (code, grade) = Grade::read(word);
            facts.push((self.column(code)?, grade));
            return Ok(());
        };
        let scale = self.scales.iter().find(|scale| scale.name == name);
        let scale = scale.ok_or_else(|| format!("unknown scale {name}"))?;
        let (low, high) = range.split_once("..").unwrap_or((range, range));
        let (low, high) = (digit(low)?, digit(high)?);
        if low > high {
            return Err(format!("{word} runs backwards"));
        }
        facts.extend(scale.steps.iter().map(|&(step, column)| match step {
            _ if step <= low => (column, Grade::Yes),
            _ if step <= high => (column, Grade::Sometimes),
            _ => (column, Grade::No),
        }));
        Ok(())
    }

    /// A thing's own facts beat its group's, a group's beat its parent's, and all beat the rules.
    fn grades(&self, stated: &Stated) -> Vec<Grade> {
        let mut grades = vec![Grade::No; self.columns.len()];
        let mut settled = vec![false; grades.len()];
        let groups = successors(stated.group, |&group| self.groups[group].parent);
        let inherited = groups.map(|group| &self.groups[group].facts);
        for facts in std::iter::once(&stated.facts).chain(inherited) {
            for &(column, grade) in facts.iter().rev() {
                if !std::mem::replace(&mut settled[column], true) {
                    grades[column] = grade;
                }
            }
        }
        for rule in &self.rules {
            if !holds(&rule.when, &grades) {
                continue;
            }
            for &(column, grade) in &rule.then {
                // Among rules a plain no is final, and otherwise the strongest yes wins.
                if !settled[column] && (grade == Grade::No || grade > grades[column]) {
                    grades[column] = grade;
                    settled[column] = grade == Grade::No;
                }
            }
        }
        for (column, parts) in self.eithers.iter().filter(|either| !settled[either.0]) {
            grades[*column] = parts.iter().map(|&part| grades[part]).fold(grades[*column], Grade::max);
        }
        grades
    }

    fn finish(mut self) -> Sheet<'a> {
        let mut sheet = std::mem::take(&mut self.sheet);
        for column in &sheet.columns {
            let needs = &column.traits.needs;
            if !needs.is_empty() && !sheet.columns.iter().any(|it| it.traits.settles == *needs) {
                let message = format!("{} is for {needs}, which is not a kind", column.code);
                sheet.problems.push(Problem { place: column.place, message });
            }
        }
        let mut kept = vec![self.only.is_empty(); sheet.columns.len()];
        for &column in &self.only {
            kept[column] = true;
        }
        for &column in &self.skipped {
            kept[column] = false;
        }
        for (row, stated) in sheet.rows.iter_mut().zip(&self.stated) {
            row.grades = self.grades(stated);
            for (text, facts) in &self.contradictions {
                if holds(facts, &row.grades) {
                    sheet.problems.push(Problem {
                        place: row.place,
                        message: format!("{} breaks \"never {text}\"", row.name),
                    });
                }
            }
            let mut kept = kept.iter();
            row.grades.retain(|_| kept.next() == Some(&true));
        }
        let mut kept = kept.iter();
        sheet.columns.retain(|_| kept.next() == Some(&true));
        sheet
    }
}

/// Whether the grades lean the same way as every fact.
fn holds(facts: &[Fact], grades: &[Grade]) -> bool {
    facts.iter().all(|&(column, grade)| grades[column].leaning() == grade.leaning())
}

fn digit(text: &str) -> Result<u8, String> {
    match text.as_bytes() {
        [digit @ b'1'..=b'9'] => Ok(digit - b'0'),
        _ => Err(format!("expected a number from 1 to 9, found \"{text}\"")),
    }
}
