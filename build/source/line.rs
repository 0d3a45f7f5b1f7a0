//! The kinds of line in a source file.

use super::sheet::{SourceFile, SourceLine};
use crate::knowledge::Article;

/// What a line is, going by how it starts. Each holds the rest of the line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Line<'a> {
    /// `? code | Text?` or `? code | Text? | traits`
    Question(&'a str),
    /// `reword code | Text?`
    Reword(&'a str),
    /// `skip code code`
    Skip(&'a str),
    /// `for kind`
    For(&'a str),
    /// `rarer [group] steps`, with the opening bracket.
    Rarer(&'a str),
    /// `popularity 1 2 3 4 5 6 7 8 9`
    Popularity(&'a str),
    /// `only code folder/`
    Only(&'a str),
    /// `either code | Text? | traits | code code`
    Either(&'a str),
    /// `scale size | 1: | 2: code`
    Scale(&'a str),
    /// `if facts => facts`
    Rule(&'a str),
    /// `never facts`
    Never(&'a str),
    /// `[parent/group] facts`, with its opening bracket.
    Group(&'a str),
    /// `also name | facts` or `also [group] facts`
    Also(&'a str),
    /// `rename name | a new name`
    Rename(&'a str),
    /// `call name | another name`
    Call(&'a str),
    /// `a name | likelihood | emoji | other names | facts`
    Thing(&'a str),
}

/// Every line that is neither blank nor a comment.
pub(super) fn lines<'a>(files: &[SourceFile<'a>]) -> Vec<(SourceLine<'a>, Line<'a>)> {
    let mut lines = Vec::new();
    for &SourceFile { path, text } in files {
        for (line, text) in (1..).zip(text.lines().map(str::trim)) {
            let kind = match text.split_once(' ') {
                _ if text.is_empty() || text.starts_with('#') => continue,
                _ if text.starts_with('[') => Line::Group(text),
                Some(("?", rest)) => Line::Question(rest),
                Some(("reword", rest)) => Line::Reword(rest),
                Some(("skip", rest)) => Line::Skip(rest),
                Some(("for", rest)) => Line::For(rest),
                Some(("rarer", rest)) => Line::Rarer(rest),
                Some(("popularity", rest)) => Line::Popularity(rest),
                Some(("only", rest)) => Line::Only(rest),
                Some(("either", rest)) => Line::Either(rest),
                Some(("scale", rest)) => Line::Scale(rest),
                Some(("if", rest)) => Line::Rule(rest),
                Some(("never", rest)) => Line::Never(rest),
                Some(("also", rest)) => Line::Also(rest),
                Some(("call", rest)) => Line::Call(rest),
                Some(("rename", rest)) => Line::Rename(rest),
                _ => Line::Thing(text),
            };
            lines.push((SourceLine { path, line }, kind));
        }
    }
    lines
}

/// Exactly `N` trimmed fields, separated by `|`.
pub(super) fn fields<const N: usize>(text: &str) -> Result<[&str; N], String> {
    let fields: Vec<_> = text.split('|').map(str::trim).collect();
    let found = fields.len();
    fields.try_into().map_err(|_| format!("expected {N} fields separated by |, found {found}"))
}

/// A question's code, its words, and its traits if it has any.
pub(super) fn question_fields(text: &str) -> Result<(&str, &str, Option<&str>), String> {
    let with_traits = fields(text).map(|[code, words, traits]| (code, words, Some(traits)));
    with_traits.or_else(|_| fields(text).map(|[code, words]| (code, words, None)))
}

/// The article and the bare name.
pub(super) fn split_article(name: &str) -> (Article, &str) {
    let split = |article: Article| Some((article, name.strip_prefix(article.prefix())?));
    Article::ALL.into_iter().find_map(split).unwrap_or((Article::None, name))
}

/// The path and the facts of `[path] facts`.
pub(super) fn split_group(text: &str) -> Result<(&str, &str), String> {
    text.strip_prefix('[')
        .and_then(|rest| rest.split_once(']'))
        .ok_or_else(|| "expected [group] and then its facts".to_owned())
}
