//! Splits decoded text into tokens, dropping comments.

use std::ops::Range;

use crate::Failure;

pub(super) struct Scanner<'a> {
    text: &'a str,
    /// Where the last token starts.
    start: usize,
    offset: usize,
    /// The line on which the last token ended.
    pub line: u32,
    /// The latest documentation comment.
    pub doc: Option<Range<usize>>,
}

impl<'a> Scanner<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        Self { text, start: 0, offset: 0, line: 1, doc: None }
    }

    /// Where the next token lies in the text.
    pub(super) fn next_token(&mut self) -> Result<Option<Range<usize>>, Failure> {
        self.skip_trivia()?;
        match self.rest() {
            // javac stops at Ctrl-Z, the end-of-file mark of old editors.
            [] | [0x1a, ..] => return Ok(None),
            [b'"', b'"', b'"', ..] => self.enclosed("\"\"\"", "\"\"\"", "a text block")?,
            [b'"', ..] => self.enclosed("\"", "\"", "a string")?,
            [b'\'', ..] => self.enclosed("'", "'", "a character literal")?,
            [b'0'..=b'9', ..] | [b'.', b'0'..=b'9', ..] => self.number(),
            [b'A'..=b'Z' | b'a'..=b'z' | b'_' | b'$' | 0x80.., ..] => self.word()?,
            [illegal @ (..b' ' | b'#' | b'\\' | b'`' | 0x7f), ..] => {
                return Err(self.illegal(char::from(*illegal)));
            }
            [symbol, ..] => self.punctuation(*symbol),
        }
        Ok(Some(self.start..self.offset))
    }

    fn skip_trivia(&mut self) -> Result<(), Failure> {
        loop {
            self.start = self.offset;
            match self.rest() {
                [b' ' | b'\t' | b'\n' | b'\r' | 0x0c, ..] => self.advance(),
                [b'/', b'/', ..] => self.line_comment(),
                [b'/', b'*', ..] => self.block_comment()?,
                _ => return Ok(()),
            }
        }
    }

    fn rest(&self) -> &'a [u8] {
        &self.text.as_bytes()[self.offset..]
    }

    fn advance(&mut self) {
        self.line += u32::from(self.text.as_bytes()[self.offset] == b'\n');
        self.offset += 1;
    }

    fn line_comment(&mut self) {
        let rest = self.rest();
        self.offset +=
            rest.iter().position(|byte| matches!(byte, b'\n' | b'\r')).unwrap_or(rest.len());
        if rest.starts_with(b"///") {
            // Markdown documentation takes a run of such lines.
            let run = self.doc.take().filter(|doc| {
                self.text[doc.clone()].starts_with("///")
                    && self.text[doc.end..self.start].trim().is_empty()
            });
            self.doc = Some(run.map_or(self.start, |run| run.start)..self.offset);
        }
    }

    fn block_comment(&mut self) -> Result<(), Failure> {
        self.enclosed("/*", "*/", "a comment")?;
        // `/**/` is no documentation.
        if let [b'/', b'*', b'*', _, _, ..] = self.text.as_bytes()[self.start..self.offset] {
            self.doc = Some(self.start..self.offset);
        }
        Ok(())
    }

    fn number(&mut self) {
        let rest = self.rest();
        let exponent = if matches!(rest, [b'0', b'x' | b'X', ..]) { b'p' } else { b'e' };
        let mut len = 1;
        while let Some(&byte) = rest.get(len) {
            let is_sign_of_exponent =
                matches!(byte, b'+' | b'-') && rest[len - 1].to_ascii_lowercase() == exponent;
            if !(byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'.') || is_sign_of_exponent)
            {
                break;
            }
            len += 1;
        }
        self.offset += len;
    }

    fn punctuation(&mut self, symbol: u8) {
        self.offset += match self.rest() {
            [b'>', b'>', b'>', b'=', ..] => 4,
            [b'>', b'>', b'>' | b'=', ..] | [b'<', b'<', b'=', ..] | [b'.', b'.', b'.', ..] => 3,
            [b'-', b'>', ..] => 2,
            [_, b'=', ..] if b"=!<>+-*/%&|^".contains(&symbol) => 2,
            [_, next, ..] if *next == symbol && b":&|+-<>".contains(&symbol) => 2,
            _ => 1,
        };
    }

    fn enclosed(&mut self, opener: &str, closer: &str, what: &'static str) -> Result<(), Failure> {
        let is_literal = opener == closer;
        let is_one_line = opener.len() == 1;
        let line = self.line;
        let closer = closer.as_bytes();
        self.offset += opener.len();
        loop {
            match self.rest() {
                [] => {
                    return Err(Failure::CutOff { line, unfinished: what });
                }
                [b'\n' | b'\r', ..] if is_one_line => {
                    return Err(Failure::NotJava {
                        line,
                        problem: format!("{what} that is not closed"),
                    });
                }
                [b'\\', b'\\' | b'"' | b'\'', ..] if is_literal => self.offset += 2,
                rest if rest[0] == closer[0] && rest.starts_with(closer) => {
                    self.offset += closer.len();
                    return Ok(());
                }
                _ => self.advance(),
            }
        }
    }

    fn word(&mut self) -> Result<(), Failure> {
        let rest = &self.text[self.offset..];
        let len = rest.find(|character| !is_part_of_a_word(character)).unwrap_or(rest.len());
        match rest.chars().next() {
            Some(first) if len == 0 || is_ignorable(first) => Err(self.illegal(first)),
            _ => {
                self.offset += len;
                Ok(())
            }
        }
    }

    fn illegal(&self, character: char) -> Failure {
        Failure::NotJava { line: self.line, problem: format!("the character {character:?}") }
    }
}

/// Whether a token is a name, and not a keyword, a literal or punctuation.
pub(super) fn is_identifier(token: &str) -> bool {
    #[rustfmt::skip]
    let is_reserved = matches!(
        token,
        "abstract" | "assert" | "boolean" | "break" | "byte" | "case" | "catch" | "char" | "class"
            | "continue" | "default" | "do" | "double" | "else" | "enum" | "extends" | "false"
            | "final" | "finally" | "float" | "for" | "if" | "implements" | "import" | "instanceof"
            | "int" | "interface" | "long" | "native" | "new" | "null" | "package" | "private"
            | "protected" | "public" | "return" | "short" | "static" | "strictfp" | "super"
            | "switch" | "synchronized" | "this" | "throw" | "throws" | "transient" | "true" | "try"
            | "void" | "volatile" | "while"
    );
    matches!(token.as_bytes(), [b'A'..=b'Z' | b'a'..=b'z' | b'_' | b'$' | 0x80.., ..])
        && !is_reserved
}

/// The name that an identifier declares: javac drops invisible characters from it.
pub(super) fn name_of(word: &str) -> String {
    word.replace(is_ignorable, "")
}

/// Java's `Character.isIdentifierIgnorable`.
fn is_ignorable(character: char) -> bool {
    matches!(
        u32::from(character),
        0..=0x08 | 0x0e..=0x1b | 0x7f..=0x9f | 0xad | 0x600..=0x605 | 0x61c | 0x6dd | 0x70f
            | 0x890 | 0x891 | 0x8e2 | 0x180e | 0x200b..=0x200f | 0x202a..=0x202e
            | 0x2060..=0x2064 | 0x2066..=0x206f | 0xfeff | 0xfff9..=0xfffb | 0x110bd | 0x110cd
            | 0x13430..=0x1343f | 0x1bca0..=0x1bca3 | 0x1d173..=0x1d17a | 0xe0001
            | 0xe0020..=0xe007f
    )
}

fn is_part_of_a_word(character: char) -> bool {
    match character {
        '0'..='9' | 'A'..='Z' | 'a'..='z' | '_' | '$' => true,
        _ => is_ignorable(character) || !(character.is_ascii() || character.is_whitespace()),
    }
}

/// Whether a token is `=`, `+=`, `++` or the like.
pub(super) fn is_assignment(token: &str) -> bool {
    let compares = matches!(token, "==" | "!=" | "<=" | ">=");
    token.ends_with('=') && !compares || matches!(token, "++" | "--")
}
