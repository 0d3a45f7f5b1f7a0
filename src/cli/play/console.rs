//! Talking with a person a line at a time. Everything shown passes through [`harmless`].

use std::io::{self, BufRead, Read, Write};

use super::quit::take_interruption;
use crate::cli::output::{CommandError, CommandResult, harmless};
use crate::knowledge::{Answer, Labels};
use crate::tree::Branch;

/// Far more than the longest name or question needs.
const LONGEST_LINE: u64 = 1_000_000;

/// What to type for each answer, the shortest first.
const ANSWER_WORDS: [(Answer, &[&str]); 5] = [
    (Answer::Yes, &["y", "yes", "1"]),
    (Answer::Probably, &["p", "probably", "2"]),
    (Answer::Unsure, &["d", "don't know", "dont know", "unsure", "?", "3"]),
    (Answer::ProbablyNot, &["pn", "probably not", "probably_not", "4"]),
    (Answer::No, &["n", "no", "5"]),
];

/// Why a conversation stopped before its end.
pub(super) enum Stop {
    /// The player quit, or the input ended.
    Quit,
    Failed(CommandError),
}

impl From<CommandError> for Stop {
    fn from(refusal: CommandError) -> Self {
        Self::Failed(refusal)
    }
}

impl From<io::Error> for Stop {
    fn from(error: io::Error) -> Self {
        Self::Failed(error.into())
    }
}

pub(super) type Talk<T = ()> = Result<T, Stop>;

/// How a command ends after a conversation. Quitting is no failure.
pub(super) fn ending(talked: Talk) -> CommandResult {
    if let Err(Stop::Failed(refusal)) = talked { Err(refusal) } else { Ok(()) }
}

/// What the player typed at a question.
pub(super) enum Typed {
    Answer(Answer),
    Back,
    /// They want to say what it was.
    Tell,
    /// The guess was wrong, but close.
    Close,
    /// They will answer more questions about the thing.
    More,
    /// Only Enter.
    Nothing,
    Other,
}

pub(super) struct Console<'c> {
    input: &'c mut dyn BufRead,
    out: &'c mut dyn Write,
}

impl<'c> Console<'c> {
    pub fn new(input: &'c mut dyn BufRead, out: &'c mut dyn Write) -> Self {
        Self { input, out }
    }

    pub fn say(&mut self, text: &str) -> Talk {
        Ok(writeln!(self.out, "{}", harmless(text))?)
    }

    /// Asks for any text but `q`, which quits everywhere.
    pub fn ask(&mut self, prompt: &str) -> Talk<String> {
        loop {
            write!(self.out, "{} ", harmless(prompt))?;
            self.out.flush()?;
            let Some(line) = read_line(self.input)?.filter(|_| !take_interruption()) else {
                self.say("")?;
                return Err(Stop::Quit);
            };
            match String::from_utf8(line) {
                Ok(text) if text.trim() == "q" => return Err(Stop::Quit),
                Ok(text) => return Ok(text.trim().to_owned()),
                Err(_) => self.say("I can only read UTF-8. Please type that again.")?,
            }
        }
    }

    pub fn ask_move(&mut self, prompt: &str) -> Talk<Typed> {
        self.ask_labelled(prompt, &Labels::default())
    }

    /// Like [`Console::ask_move`], where an answer with a label may be given by that, or as 1 or 2.
    pub fn ask_labelled(&mut self, prompt: &str, labels: &Labels) -> Talk<Typed> {
        let plain = |text: &str| text.to_lowercase().replace('’', "'");
        let typed = plain(&self.ask(prompt)?);
        let in_full = match typed.as_str() {
            "y" => "yes",
            "n" => "no",
            other => other,
        };
        let names = Branch::BOTH.map(|branch| plain(labels.of(branch)));
        let by_label =
            [&typed, in_full].into_iter().find_map(|typed| names.iter().position(|name| name == typed));
        if let Some(side) =
            by_label.or(["1", "2"].iter().position(|key| *key == typed)).filter(|_| !labels.is_plain())
        {
            return Ok(Typed::Answer(Branch::BOTH[side].into()));
        }
        let answer = ANSWER_WORDS.iter().find(|(_, words)| words.contains(&typed.as_str()));
        match (answer, typed.as_str()) {
            (Some(&(answer, _)), _) => Ok(Typed::Answer(answer)),
            (_, "b" | "back") => Ok(Typed::Back),
            (_, "t" | "tell") => Ok(Typed::Tell),
            (_, "c" | "close") => Ok(Typed::Close),
            (_, "m" | "more") => Ok(Typed::More),
            (_, "") => Ok(Typed::Nothing),
            (_, "q" | "quit" | "exit") => Err(Stop::Quit),
            _ => Ok(Typed::Other),
        }
    }

    /// Asks until the answer is yes or no.
    pub fn confirm(&mut self, question: &str) -> Talk<bool> {
        loop {
            match self.ask_move(&format!("{question} (y/n)"))? {
                Typed::Answer(Answer::Yes) => return Ok(true),
                Typed::Answer(Answer::No) => return Ok(false),
                _ => self.say("Type y for yes, n for no, or q to quit.")?,
            }
        }
    }
}

/// The next line, unless the input has ended.
pub(super) fn read_line(input: &mut dyn BufRead) -> io::Result<Option<Vec<u8>>> {
    let mut line = Vec::new();
    if input.take(LONGEST_LINE).read_until(b'\n', &mut line)? as u64 == LONGEST_LINE && !line.ends_with(b"\n")
    {
        input.skip_until(b'\n')?;
    }
    Ok(Some(line).filter(|line| !line.is_empty()))
}
