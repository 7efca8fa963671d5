//! Reads annotations, by section 4.7.16 of the JVM's specification.
//!
//! `noak` would follow their nesting to any depth, and overflow the stack on a damaged file.

use noak::reader::cpool::Index;

use super::pool::{Pool, damaged};
use crate::Failure;
use crate::java::annotation::{Annotation, Target};
use crate::java::value::{Known, Unknown, Value};

const MAX_NESTING: usize = 32;

struct AnnotationBytes<'a, 'p> {
    bytes: &'a [u8],
    pool: &'p Pool<'a>,
}

pub(super) fn read<'a>(bytes: &'a [u8], pool: &Pool<'a>) -> Result<Vec<Annotation>, Failure> {
    AnnotationBytes { bytes, pool }.list()
}

/// By section 4.7.18, each parameter has a list of its own.
pub(super) fn read_of_parameters<'a>(
    bytes: &'a [u8],
    pool: &Pool<'a>,
) -> Result<Vec<Annotation>, Failure> {
    let mut input = AnnotationBytes { bytes, pool };
    let [parameters] = input.take()?;
    let mut all = Vec::new();
    for _ in 0..parameters {
        all.extend(input.list()?);
    }
    Ok(all)
}

impl AnnotationBytes<'_, '_> {
    fn take<const N: usize>(&mut self) -> Result<[u8; N], Failure> {
        let (taken, rest) =
            self.bytes.split_first_chunk().ok_or_else(|| damaged("an annotation ends early"))?;
        self.bytes = rest;
        Ok(*taken)
    }

    fn number(&mut self) -> Result<u16, Failure> {
        self.take().map(u16::from_be_bytes)
    }

    fn text(&mut self) -> Result<String, Failure> {
        self.pool.text(Index::new(self.number()?)?)
    }

    fn list(&mut self) -> Result<Vec<Annotation>, Failure> {
        (0..self.number()?).map(|_| self.annotation(0)).collect()
    }

    fn annotation(&mut self, depth: usize) -> Result<Annotation, Failure> {
        let descriptor = self.text()?;
        let class = descriptor.strip_prefix('L').unwrap_or_default().trim_end_matches(';');
        let (package, name) = class.rsplit_once('/').unwrap_or(("", class));

        let mut elements = Vec::new();
        for _ in 0..self.number()? {
            elements.push((self.text()?, self.element(depth)?));
        }
        Ok(Annotation {
            elements,
            package: package.replace('/', "."),
            name: name.to_owned(),
            target: Target::Direct,
        })
    }

    fn element(&mut self, depth: usize) -> Result<Known, Failure> {
        if depth == MAX_NESTING {
            return Err(damaged("its annotations are nested more than 32 deep"));
        }

        Ok(match self.take()? {
            [b's'] => Ok(self.pool.string(Index::new(self.number()?)?)?),
            [b'e'] => {
                let _class = self.number()?;
                let constant = self.text()?;
                Ok(Value::text(&constant))
            }
            [b'c'] => {
                self.number()?;
                Err(no_value())
            }
            [b'@'] => {
                self.annotation(depth + 1)?;
                Err(no_value())
            }
            [b'['] => {
                let elements = (0..self.number()?).map(|_| self.element(depth + 1));
                Value::array(elements.collect::<Result<Vec<_>, _>>()?)
            }
            _ => self.pool.value(Index::new(self.number()?)?)?.ok_or_else(no_value),
        })
    }
}

fn no_value() -> Unknown {
    Unknown::new("it is a class or an annotation")
}
