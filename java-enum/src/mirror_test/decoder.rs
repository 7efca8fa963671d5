//! Calls a decoder with each key, and reports what the derive didn't allow.

use core::fmt::Debug;

use super::Test;

/// Of the keys that share a line.
const MAX_KEYS_SHOWN: usize = 11;

/// All that a decoder is called with.
pub struct Keys<'a, J> {
    pub probes: &'a [Probe<'a, J>],
    pub integers: Option<Integers<'a, J>>,
}

pub struct Probe<'a, J> {
    pub key: J,
    pub kind: ProbeKind,
    pub allowed: Allowed<'a>,
    /// The decoder may refuse the key, if it reads one of these.
    pub other_spellings: &'a [J],
}

#[derive(Clone, Copy, PartialEq)]
pub enum ProbeKind {
    /// It is in Java's table.
    Listed,
    /// It is such a key, with its letters in another case.
    Recased,
    Unlisted,
}

/// Those that are not in Java's table. They are too many for a [`Probe`] each.
pub struct Integers<'a, J> {
    /// The first and the last of each run.
    pub ranges: &'a [(i64, i64)],
    pub to_key: fn(i64) -> J,
    pub allowed: Allowed<'a>,
}

/// What a decoder may find for a key.
#[derive(Clone, Copy)]
pub struct Allowed<'a> {
    /// `None` is to find nothing.
    pub variants: &'a [Option<usize>],
    /// The constant, in backticks, or "nothing".
    pub in_java: &'static str,
    /// Whether a variant with `fallback` would do.
    pub takes_fallback: bool,
}

pub(super) enum Decoded {
    Variant(usize),
    Nothing,
    /// The decoder's type can't hold the key.
    OutOfRange,
}

/// What has been reported of one decoder.
#[derive(Default)]
struct Reported {
    /// The kind of the keys in the last line, and their number.
    last_line: Option<(ProbeKind, usize)>,
    /// The first variant that `fallback` would have excused.
    default: Option<usize>,
}

impl<E> Test<'_, E> {
    pub(super) fn probe<J: Copy + Debug>(
        &mut self,
        function: &str,
        keys: Keys<'_, J>,
        decode: impl Fn(J, Allowed<'_>) -> Decoded,
    ) {
        let mut reported = Reported::default();
        let mut check = |probe: &Probe<'_, J>| {
            if let Err(found) = probe.check(&decode) {
                self.report(function, probe, found, &mut reported);
            }
        };
        for probe in keys.probes {
            check(probe);
        }
        if let Some(Integers { ranges, to_key, allowed }) = keys.integers {
            for integer in ranges.iter().flat_map(|&(first, last)| first..=last) {
                let key = to_key(integer);
                check(&Probe { key, kind: ProbeKind::Unlisted, allowed, other_spellings: &[] });
            }
        }

        if let (Some(position), false) = (reported.default, self.has_fallback()) {
            let name = self.variants[position].name;
            self.harness.add_help(format_args!(
                "if `{function}` gives `{name}` on purpose for what it doesn't know, \
                 put `#[java(fallback)]` on that variant"
            ));
        }
    }

    fn has_fallback(&self) -> bool {
        self.variants.iter().any(|variant| variant.is_fallback)
    }

    /// Each of Java's own keys gets a line. The others share one for each kind.
    fn report<J: Debug>(
        &mut self,
        function: &str,
        probe: &Probe<'_, J>,
        found: Option<usize>,
        reported: &mut Reported,
    ) {
        let Probe { key, kind, allowed, .. } = probe;
        if allowed.takes_fallback {
            reported.default = reported.default.or(found);
        }
        let earlier = match reported.last_line {
            Some((last, count)) if last == *kind && last != ProbeKind::Listed => count,
            _ => 0,
        };
        reported.last_line = Some((*kind, earlier + 1));

        let in_java = allowed.in_java;
        let (quote, name) = match found {
            Some(position) => ("`", self.variants[position].name),
            None => ("", "nothing"),
        };
        match earlier {
            0 => self.harness.add(format_args!(
                "for {key:?}, `{function}` finds {quote}{name}{quote}, but Java has {in_java}"
            )),
            1 => self.harness.append(format_args!("; likewise {key:?}")),
            2..MAX_KEYS_SHOWN => self.harness.append(format_args!(", {key:?}")),
            MAX_KEYS_SHOWN => self.harness.append(format_args!(" and more")),
            _ => {}
        }
    }
}

impl<J: Copy> Probe<'_, J> {
    /// Fails with what the decoder found.
    fn check(&self, decode: &impl Fn(J, Allowed<'_>) -> Decoded) -> Result<(), Option<usize>> {
        let variants = self.allowed.variants;
        let found = match decode(self.key, self.allowed) {
            Decoded::Variant(position) => Some(position),
            Decoded::OutOfRange if self.kind != ProbeKind::Listed => return Ok(()),
            Decoded::Nothing | Decoded::OutOfRange => None,
        };
        if variants.contains(&found) {
            return Ok(());
        }

        if found.is_none() {
            for &spelling in self.other_spellings {
                // What it finds is checked by that spelling's own probe.
                if let Decoded::Variant(_) = decode(spelling, self.allowed) {
                    return Ok(());
                }
            }
        }
        Err(found)
    }
}
