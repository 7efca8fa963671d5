//! Look-ups among keys that the derive could read, and has built a table of.

use java_enum_table::{Table, with_words};

use crate::JavaEnum;

pub struct TextIndex<E: 'static> {
    pub table: Table<'static>,
    pub keys: &'static [&'static str],
    pub constants: &'static [E],
}

impl<E: JavaEnum> TextIndex<E> {
    #[inline(always)]
    pub const fn get(&self, text: &str) -> Option<E> {
        match with_words!(self.table.words(), |WORDS| self.table.find::<WORDS>(self.keys, text)) {
            Some(position) => Some(self.constants[position]),
            None => None,
        }
    }
}

pub struct IntegerIndex<E: 'static> {
    pub table: Table<'static>,
    pub constants: &'static [E],
}

impl<E: JavaEnum> IntegerIndex<E> {
    #[inline(always)]
    pub const fn get(&self, integer: u64) -> Option<E> {
        match self.table.find_integer(self.constants.len(), integer) {
            Some(position) => Some(self.constants[position]),
            None => None,
        }
    }
}

/// For an integer that is known to be among the table's `count` keys.
#[inline(always)]
pub const fn position_of(table: &Table<'_>, count: usize, integer: u64) -> usize {
    match table.find_integer(count, integer) {
        Some(position) => position,
        None => 0,
    }
}

pub const fn fits(integer: i128, min: i128, max: u128) -> bool {
    integer >= min && (integer < 0 || integer as u128 <= max)
}
