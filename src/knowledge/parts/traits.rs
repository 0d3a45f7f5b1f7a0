//! How people take a question.

/// What is known of a question itself, whatever the thing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Traits {
    /// The percentage of players who say yes where the facts say no.
    pub stray_yes: u8,
    /// The percentage of players who say no where the facts say yes.
    pub stray_no: u8,
    /// The percentage of players who do not know the answer.
    pub unsure: u8,
    /// The kind of thing that a yes establishes, such as `animal`. Empty for most questions.
    pub settles: String,
    /// The kind that must be established before the question makes sense. Empty if it suits anything.
    pub needs: String,
}

impl Traits {
    /// The largest of the percentages. With more, a yes could mean no.
    pub const MOST_PERCENT: u8 = 45;

    /// The same traits with each percentage within its limit.
    pub(crate) fn within_limits(self) -> Self {
        let [stray_yes, stray_no, unsure] =
            [self.stray_yes, self.stray_no, self.unsure].map(|percent| percent.min(Self::MOST_PERCENT));
        Self { stray_yes, stray_no, unsure, ..self }
    }
}

/// The traits of a question that nobody has judged.
impl Default for Traits {
    fn default() -> Self {
        Self { stray_yes: 6, stray_no: 6, unsure: 0, settles: String::new(), needs: String::new() }
    }
}
