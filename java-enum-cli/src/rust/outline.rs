//! Finds the enums and the methods of a file by its brackets, in one pass and without recursion.

use std::ops::Range;

use java_enum_mirror::spelling::is_keyword;
use rustc_lexer::TokenKind;

use super::item::parses_as_items;
use super::lexer::{RustToken, tokens};

const MAX_NESTING: usize = 256;
const IN_A_MACRO: &str = "it is inside a macro, where it can't be read as an enum\n\
                          help: declare it outside the macro, or leave this file out and update \
                          it by hand";

#[derive(Default)]
pub(crate) struct RustOutline {
    pub enums: Vec<EnumText>,
    pub functions: Vec<UserFunction>,
    /// One for each `mirrors` that is on none of `enums`.
    pub problems: Vec<Problem>,
}

pub(crate) struct EnumText {
    /// From the indentation of its first attribute to its closing brace.
    pub range: Range<usize>,
    /// The line on which `range` starts.
    pub line: usize,
    /// The offset of the block around it, which is the same for all items of one module.
    pub scope: usize,
    pub has_mirrors: bool,
}

/// A function of an `impl`, a trait or a macro.
pub(crate) struct UserFunction {
    pub name: String,
    /// The type of its inherent `impl`. `None` in a trait or a macro, where it could be any type's.
    pub owner: Option<String>,
    /// The offset of the block around its `impl`.
    pub scope: usize,
    /// From `fn` up to its body, if it is `const`.
    pub const_signature: Option<String>,
}

pub(crate) struct Problem {
    pub line: usize,
    pub message: String,
}

/// What is in a pair of brackets.
#[derive(Clone, Copy, Default, PartialEq)]
enum BlockKind<'a> {
    #[default]
    Other,
    JavaAttribute,
    InnerAttribute,
    Variants,
    /// The body of an `impl` or a trait, with the type if it is an inherent `impl`.
    Methods(Option<&'a str>),
    MacroCall,
    MacroRules,
}

#[derive(Default)]
struct Block<'a> {
    kind: BlockKind<'a>,
    closer: Option<TokenKind>,
    /// Just after its opening bracket.
    start: usize,
    /// How many enums had been found by then.
    earlier_enums: usize,
    /// The offset and the line of the current item's first token.
    item_start: Option<(usize, usize)>,
    /// The current item's tokens outside its brackets, from `enum`, `impl` or `trait` on.
    header: Vec<&'a str>,
}

struct RustScanner<'a> {
    text: &'a str,
    outline: RustOutline,
    block: Block<'a>,
    outer: Vec<Block<'a>>,
    /// The last three tokens, the latest last.
    recent: [&'a str; 3],
    line: usize,
    /// The offset and the line of each `mirrors` key that no enum has claimed yet.
    mirrors_keys: Vec<(usize, usize)>,
}

impl EnumText {
    /// For an error in the enum, whose lines count from its own start.
    pub(crate) fn problem(&self, error: &syn::Error) -> Problem {
        Problem { line: self.line + error.span().start().line - 1, message: error.to_string() }
    }

    pub(crate) fn problems(&self, errors: impl IntoIterator<Item = syn::Error>) -> Vec<Problem> {
        errors.into_iter().map(|error| self.problem(&error)).collect()
    }
}

impl RustOutline {
    /// Fails if the brackets don't pair.
    pub(crate) fn of(text: &str) -> Result<Self, Problem> {
        let mut scanner = RustScanner {
            text,
            outline: Self::default(),
            block: Block::default(),
            outer: Vec::new(),
            recent: [""; 3],
            line: 1,
            mirrors_keys: Vec::new(),
        };
        let body = text.trim_start_matches('\u{feff}');
        // The lexer panics at an empty text.
        let shebang = if body.is_empty() { None } else { rustc_lexer::strip_shebang(body) };
        let start = text.len() - body.len() + shebang.unwrap_or(0);
        for token in tokens(text, start) {
            if !token.is_trivia() {
                scanner.take(token)?;
                scanner.recent = [scanner.recent[1], scanner.recent[2], token.text];
            }
            scanner.line += token.text.matches('\n').count();
        }
        if !scanner.outer.is_empty() {
            return Err(scanner.syntax_error("it ends inside a pair of brackets"));
        }

        for (_, line) in scanner.mirrors_keys {
            let message = "this `mirrors` is not on an enum that can be parsed, perhaps because \
                           of a macro\n\
                           help: put it on a plain enum, or leave this file out and update it by \
                           hand";
            scanner.outline.problems.push(Problem { line, message: message.to_owned() });
        }
        Ok(scanner.outline)
    }
}

impl<'a> RustScanner<'a> {
    fn take(&mut self, token: RustToken<'a>) -> Result<(), Problem> {
        if self.block.kind == BlockKind::JavaAttribute
            && self.recent[1..] == ["mirrors", "="]
            && token.text != "false"
        {
            self.mirrors_keys.push((token.start, self.line));
        }

        self.block.item_start.get_or_insert((token.start, self.line));
        match token.kind {
            TokenKind::OpenParen => return self.open(token, TokenKind::CloseParen),
            TokenKind::OpenBracket => return self.open(token, TokenKind::CloseBracket),
            TokenKind::OpenBrace => return self.open(token, TokenKind::CloseBrace),
            TokenKind::CloseParen | TokenKind::CloseBracket | TokenKind::CloseBrace => {
                return self.close(token);
            }
            TokenKind::Semi => self.end_item(),
            TokenKind::Ident | TokenKind::RawIdent if self.recent[2] == "fn" => {
                self.add_function(token)
            }
            _ => {}
        }

        let header = &mut self.block.header;
        if header.len() < MAX_NESTING
            && (!header.is_empty() || ["enum", "impl", "trait"].contains(&token.text))
        {
            header.push(token.text);
        }
        Ok(())
    }

    fn open(&mut self, opener: RustToken<'a>, closer: TokenKind) -> Result<(), Problem> {
        if self.outer.len() == MAX_NESTING {
            return Err(self.syntax_error("its brackets are nested more than 256 deep"));
        }
        let kind = match (self.recent, opener.text, &self.block.header[..]) {
            (["macro_rules", "!", _], ..) => BlockKind::MacroRules,
            ([_, "#", "!"], ..) => BlockKind::InnerAttribute,
            ([_, name, "!"], ..)
                if name.starts_with(rustc_lexer::is_id_start) && !is_keyword(name) =>
            {
                BlockKind::MacroCall
            }
            ([.., "java"], "(", _) => BlockKind::JavaAttribute,
            (_, "{", ["enum", ..]) => BlockKind::Variants,
            (_, "{", ["impl", rest @ ..]) => BlockKind::Methods(inherent_type(rest)),
            (_, "{", ["trait", ..]) => BlockKind::Methods(None),
            _ => BlockKind::Other,
        };

        let block = Block {
            kind,
            closer: Some(closer),
            start: opener.end(),
            earlier_enums: self.outline.enums.len(),
            ..Block::default()
        };
        self.outer.push(std::mem::replace(&mut self.block, block));
        Ok(())
    }

    fn close(&mut self, closer: RustToken<'a>) -> Result<(), Problem> {
        if self.block.closer != Some(closer.kind) {
            return Err(self.syntax_error("a closing bracket is unmatched"));
        }
        let outer = self.outer.pop().expect("only the file's own block has no closer");
        let closed = std::mem::replace(&mut self.block, outer);

        match closed.kind {
            BlockKind::Variants => self.add_enum(closed.earlier_enums, closer.end()),
            BlockKind::MacroRules => self.reject_enums_from(closed.earlier_enums),
            BlockKind::MacroCall => {
                // An enum is what it seems only if the macro's input is plain items.
                let has_enums = self.outline.enums.len() > closed.earlier_enums;
                if has_enums && !parses_as_items(&self.text[closed.start..closer.start]) {
                    self.reject_enums_from(closed.earlier_enums);
                }
            }
            _ => {}
        }
        if closer.kind == TokenKind::CloseBrace || closed.kind == BlockKind::InnerAttribute {
            self.end_item();
        }
        Ok(())
    }

    fn reject_enums_from(&mut self, first: usize) {
        for rejected in self.outline.enums.drain(first..) {
            if rejected.has_mirrors {
                let problem = Problem { line: rejected.line, message: IN_A_MACRO.to_owned() };
                self.outline.problems.push(problem);
            }
        }
    }

    fn end_item(&mut self) {
        self.block.item_start = None;
        self.block.header.clear();
    }

    fn add_enum(&mut self, earlier_enums: usize, end: usize) {
        let Some((mut start, line)) = self.block.item_start else { return };
        let claimed = self.mirrors_keys.partition_point(|&(offset, _)| offset < start);
        let has_mirrors = self.mirrors_keys.drain(claimed..).count() > 0;
        let before = self.text[..start].trim_end_matches([' ', '\t']);
        if before.ends_with('\n') {
            start = before.len();
        }

        // One inside a discriminant is just a part of that expression.
        self.outline.enums.truncate(earlier_enums);
        self.outline.enums.push(EnumText {
            range: start..end,
            line,
            scope: self.block.start,
            has_mirrors,
        });
    }

    fn add_function(&mut self, name: RustToken<'a>) {
        let owner = match self.block.kind {
            BlockKind::Methods(owner) => owner,
            BlockKind::MacroCall | BlockKind::MacroRules => None,
            _ => return,
        };

        let mut const_signature = None;
        if self.recent[1] == "const" {
            let body =
                tokens(self.text, name.start).take(MAX_NESTING).find(|token| token.text == "{");
            const_signature = body.map(|body| format!("fn {}", &self.text[name.start..body.start]));
        }
        self.outline.functions.push(UserFunction {
            name: name.text.trim_start_matches("r#").to_owned(),
            owner: owner.map(|owner| owner.trim_start_matches("r#").to_owned()),
            scope: self.outer.last().map_or(0, |block| block.start),
            const_signature,
        });
    }

    fn syntax_error(&self, cause: &str) -> Problem {
        let message =
            format!("it doesn't parse as Rust: {cause}\nhelp: fix that, and run this again");
        Problem { line: self.line, message }
    }
}

/// `header` is what follows `impl`. `None` unless that is a plain path.
fn inherent_type<'a>(header: &[&'a str]) -> Option<&'a str> {
    let is_path = header.iter().all(|token| !["for", "<", "$"].contains(token));
    header.last().copied().filter(|_| is_path)
}
