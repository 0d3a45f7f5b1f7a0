//! The envelope around everything stored or linked, and the numbers and text inside it.
//!
//! An envelope is base64url of a version byte, four deflated columns, and a CRC-32 of all before
//! it. Every later version must keep the first byte and the checksum, which is how a release
//! tells newer data from damaged data.
//!
//! Each column is a LEB128 length and raw deflate. The checksum is little-endian.

use base64::Engine as _;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_with_limit};

use super::CompactError::{self, Damaged, Newer, TooLarge};

/// Version 2 only adds to version 1, so one reader serves both.
pub(crate) const VERSION: u8 = 2;
const CHECKSUM: crc::Crc<u32> = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC);

/// The bytes that all columns together may inflate to.
const MOST_INFLATED: usize = 128 << 20;

/// The bytes of memory that all lists together may ask for.
const MOST_MEMORY: usize = 512 << 20;

/// A byte that UTF-8 never uses.
const END_OF_TEXT: u8 = 0xff;

// Like values compress better side by side.
const NUMBERS: usize = 0;
const REFERENCES: usize = 1;
const TEXT: usize = 2;
const RANDOM: usize = 3;

/// How hard to compress, as a deflate level.
#[derive(Clone, Copy)]
pub(crate) enum Effort {
    Quick = 2,
    Smallest = 9,
}

/// Collects values, to be read back in the same order.
#[derive(Default, PartialEq)]
pub(crate) struct Writer([Vec<u8>; 4]);

impl Writer {
    pub fn number(&mut self, number: usize) {
        push_number(&mut self.0[NUMBERS], number as u32);
    }

    pub fn flag(&mut self, flag: bool) {
        self.number(flag.into());
    }

    /// A position in a list.
    pub fn reference(&mut self, position: usize) {
        push_number(&mut self.0[REFERENCES], position as u32);
    }

    pub fn text(&mut self, text: &str) {
        self.0[TEXT].extend_from_slice(text.as_bytes());
        self.0[TEXT].push(END_OF_TEXT);
    }

    /// Bits that will not compress. Those above the lowest 40 are usually zero.
    pub fn random(&mut self, bits: u64) {
        self.0[RANDOM].extend_from_slice(&bits.to_le_bytes()[..5]);
        self.number((bits >> 40) as usize);
    }

    pub fn append(&mut self, later: Self) {
        for (column, more) in self.0.iter_mut().zip(later.0) {
            column.extend(more);
        }
    }

    /// A checksum of everything written.
    pub fn fingerprint(&self) -> u32 {
        CHECKSUM.checksum(&self.0.concat())
    }

    /// The same with a byte or two changed.
    #[cfg(test)]
    pub fn scrambled(&self, random: &mut fastrand::Rng) -> Self {
        let mut columns = self.0.clone();
        for _ in 0..random.usize(1..3) {
            let column = &mut columns[random.usize(..RANDOM)];
            let at = random.usize(..column.len());
            column[at] = if random.bool() { random.u8(..6) } else { random.u8(..) };
        }
        Self(columns)
    }

    pub fn seal(&self, effort: Effort) -> String {
        let mut bytes = vec![VERSION];
        for column in &self.0 {
            let deflated = match column.is_empty() {
                true => Vec::new(),
                false => miniz_oxide::deflate::compress_to_vec(column, effort as u8),
            };
            push_number(&mut bytes, deflated.len() as u32);
            bytes.extend(deflated);
        }
        wrap(bytes)
    }
}

/// Adds the checksum, and turns the bytes into text.
pub(crate) fn wrap(mut bytes: Vec<u8>) -> String {
    bytes.extend(CHECKSUM.checksum(&bytes).to_le_bytes());
    URL_SAFE_NO_PAD.encode(bytes)
}

/// Checks that an envelope is whole and of a known version, and returns its bytes, version first.
pub(crate) fn unwrap(envelope: &str) -> Result<Vec<u8>, CompactError> {
    let mut bytes = URL_SAFE_NO_PAD.decode(envelope).map_err(|_| Damaged)?;
    let (content, checksum) = bytes.split_last_chunk().ok_or(Damaged)?;
    if CHECKSUM.checksum(content) != u32::from_le_bytes(*checksum) {
        return Err(Damaged);
    }
    bytes.truncate(content.len());
    match bytes.first() {
        Some(1..=VERSION) => Ok(bytes),
        Some(&version) if version > VERSION => Err(Newer),
        _ => Err(Damaged),
    }
}

/// Seven bits a byte, lowest first.
fn push_number(bytes: &mut Vec<u8>, mut number: u32) {
    while number >= 0x80 {
        bytes.push(number as u8 | 0x80);
        number >>= 7;
    }
    bytes.push(number as u8);
}

#[derive(Default)]
struct Column {
    bytes: Vec<u8>,
    at: usize,
}

impl Column {
    fn rest(&self) -> &[u8] {
        &self.bytes[self.at..]
    }

    fn take(&mut self, length: usize) -> Result<&[u8], CompactError> {
        let taken = self.bytes[self.at..].get(..length).ok_or(Damaged)?;
        self.at += length;
        Ok(taken)
    }

    fn number(&mut self) -> Result<u32, CompactError> {
        let mut number = 0;
        for shift in [0, 7, 14, 21, 28] {
            let byte = self.take(1)?[0];
            number |= u32::from(byte & 0x7f) << shift;
            if byte < 0x80 {
                return Ok(number);
            }
        }
        Err(Damaged)
    }
}

/// Reads what a [`Writer`] wrote.
pub(crate) struct Reader {
    columns: [Column; 4],
    memory: usize,
    version: u8,
}

impl Reader {
    pub fn open(envelope: &str) -> Result<Self, CompactError> {
        let mut content = Column { bytes: unwrap(envelope)?, at: 1 };
        let mut reader = Self { columns: Default::default(), memory: MOST_MEMORY, version: content.bytes[0] };
        let mut room = MOST_INFLATED;
        for column in &mut reader.columns {
            let length = content.number()? as usize;
            if length > 0 {
                column.bytes =
                    decompress_to_vec_with_limit(content.take(length)?, room).map_err(|error| {
                        if error.status == TINFLStatus::HasMoreOutput { TooLarge } else { Damaged }
                    })?;
                room -= column.bytes.len();
            }
        }
        if content.rest().is_empty() { Ok(reader) } else { Err(Damaged) }
    }

    pub fn version(&self) -> u8 {
        self.version
    }

    pub fn number(&mut self) -> Result<u32, CompactError> {
        self.columns[NUMBERS].number()
    }

    pub fn flag(&mut self) -> Result<bool, CompactError> {
        self.one_of(&[false, true])
    }

    pub fn one_of<T: Copy>(&mut self, choices: &[T]) -> Result<T, CompactError> {
        choices.get(self.number()? as usize).copied().ok_or(Damaged)
    }

    /// The length of a list of `T`, refused if the lists so far would take too much memory.
    pub fn count<T>(&mut self) -> Result<usize, CompactError> {
        let count = self.number()? as usize;
        self.allow(count.saturating_mul(size_of::<T>())).map(|()| count)
    }

    /// Counts memory that reading takes, and refuses too much.
    pub fn allow(&mut self, bytes: usize) -> Result<(), CompactError> {
        self.memory = self.memory.checked_sub(bytes).ok_or(TooLarge)?;
        Ok(())
    }

    pub fn reference(&mut self) -> Result<u32, CompactError> {
        self.columns[REFERENCES].number()
    }

    pub fn text(&mut self) -> Result<&str, CompactError> {
        let column = &mut self.columns[TEXT];
        let length = column.rest().iter().position(|&byte| byte == END_OF_TEXT).ok_or(Damaged)?;
        str::from_utf8(&column.take(length + 1)?[..length]).map_err(|_| Damaged)
    }

    pub fn random(&mut self) -> Result<u64, CompactError> {
        let high = u64::from(self.number()?);
        Ok(self.columns[RANDOM].take(5)?.iter().rfold(high, |bits, &byte| bits << 8 | u64::from(byte)))
    }

    /// Checks that nothing is left over.
    pub fn finish(self) -> Result<(), CompactError> {
        if self.columns.iter().all(|column| column.rest().is_empty()) { Ok(()) } else { Err(Damaged) }
    }
}
