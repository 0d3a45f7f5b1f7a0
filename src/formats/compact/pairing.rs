//! Working out which of a tree's things and questions came from the built-in tree.

/// Pairs one kind of entry with the edition's, and numbers the entries that get written.
///
/// The difference is exact whatever is paired with what. Good pairs only make it short, and let a
/// later edition's improvements through.
pub(super) struct Pairing {
    /// For each of the tree's ids, the edition's.
    pub origins: Vec<Option<u32>>,
    /// For each of the edition's ids, the tree's.
    pub heirs: Vec<Option<u32>>,
    /// The tree's ids that have a number, in order of number.
    pub listed: Vec<u32>,
    numbers: Vec<Option<u32>>,
    /// One more than the largest number referred to so far.
    next: usize,
}

impl Pairing {
    /// Takes the tree's ids in order, each with the edition's entry of the same spelling.
    pub fn new(by_spelling: Vec<(u32, Option<u32>)>, id_limit: usize, edition_limit: usize) -> Self {
        let (mut origins, mut heirs) = (vec![None; id_limit], vec![None; edition_limit]);
        let mut pair = |id: u32, origin: Option<u32>| {
            let free = origin.and_then(|origin| heirs.get_mut(origin as usize)).filter(|heir| heir.is_none());
            if let (None, Some(heir)) = (origins[id as usize], free) {
                (origins[id as usize], *heir) = (origin, Some(id));
            }
            origins[id as usize]
        };
        for &(id, origin) in &by_spelling {
            pair(id, origin);
        }
        // Ids keep their order, so a stranger standing where an entry went missing was renamed.
        let mut expected = Some(0);
        for &(id, _) in &by_spelling {
            expected = pair(id, expected).map(|origin| origin + 1);
        }
        Self { origins, heirs, listed: Vec::new(), numbers: vec![None; id_limit], next: 0 }
    }

    /// The edition's ids that the tree no longer has.
    pub fn removed(&self) -> Vec<u32> {
        (0..).zip(&self.heirs).filter(|(_, heir)| heir.is_none()).map(|(origin, _)| origin).collect()
    }

    /// An entry's number, which it gets when first asked for.
    pub fn number(&mut self, id: u32) -> usize {
        *self.numbers[id as usize].get_or_insert_with(|| {
            self.listed.push(id);
            self.listed.len() as u32 - 1
        }) as usize
    }

    /// What to write for an entry: one more than its number, or 0 for the next that is yet
    /// unmentioned, which is most of them in a tree read from a file.
    pub fn reference(&mut self, id: u32) -> usize {
        let number = self.number(id);
        let reference = if number == self.next { 0 } else { number + 1 };
        self.next = self.next.max(number + 1);
        reference
    }
}

/// Turns what [`Pairing::reference`] gave back into numbers.
#[derive(Default)]
pub(super) struct References {
    next: u32,
}

impl References {
    pub fn number(&mut self, reference: u32) -> u32 {
        let number = reference.checked_sub(1).unwrap_or(self.next);
        self.next = self.next.max(number.saturating_add(1));
        number
    }
}
