//! What lies outside all classes: it gives the package, and tells Java from other languages.

use crate::Failure;
use crate::source::scan::Token::{self, Symbol, Word};
use crate::source::scan::name_of;

#[derive(Default)]
pub(super) struct TopLevel {
    package: String,
    directive: Option<Directive>,
    declaration_line: u32,
    /// The first token that starts no class. Only a compact source file may have one.
    stray: Option<Failure>,
    has_main_method: bool,
}

#[derive(Clone, Copy)]
enum Directive {
    Package,
    Import,
}

const KEYWORDS: [&str; 13] = [
    "abstract",
    "class",
    "enum",
    "final",
    "interface",
    "non",
    "private",
    "protected",
    "public",
    "record",
    "sealed",
    "static",
    "strictfp",
];

impl TopLevel {
    /// Takes each token that is outside all brackets and class headers.
    pub(super) fn token(&mut self, previous: Option<Token<'_>>, token: Token<'_>, line: u32) {
        if matches!(previous, None | Some(Symbol(b';' | b'}'))) {
            self.declaration_line = line;
        }
        match (self.directive, previous, token) {
            (_, _, Symbol(b';')) => self.directive = None,
            (Some(Directive::Package), _, Symbol(b'.')) => self.package.push('.'),
            (Some(Directive::Package), Some(Word("package") | Symbol(b'.')), Word(word)) => {
                self.package.push_str(&name_of(word));
            }
            (Some(Directive::Import), _, Word(_) | Symbol(b'.' | b'*')) => {}
            (None, _, Word("package")) => self.directive = Some(Directive::Package),
            (None, _, Word("import")) => self.directive = Some(Directive::Import),
            (None, Some(Word("main")), Symbol(b'(')) => self.has_main_method = true,
            (None, _, Symbol(b'@' | b'.' | b'(' | b'-')) => {}
            (None, Some(Symbol(b'@' | b'.') | Word("record")), Word(_)) => {}
            (None, _, Word(word)) if KEYWORDS.contains(&word) => {}
            // Only the first stray token is reported.
            _ if self.stray.is_some() => {}
            (None, _, Word("module")) => self.stray = Some(Failure::Module),
            _ => {
                let problem = format!("{} where a declaration belongs", token.describe());
                self.stray = Some(Failure::NotJava { line, problem });
            }
        }
    }

    /// Where the latest declaration starts.
    pub(super) fn declaration_line(&self) -> u32 {
        self.declaration_line
    }

    /// The package, and whether this is a compact source file.
    pub(super) fn finish(self) -> Result<(String, bool), Failure> {
        match self.stray {
            Some(stray) if !self.has_main_method => Err(stray),
            stray => Ok((self.package, stray.is_some())),
        }
    }
}
