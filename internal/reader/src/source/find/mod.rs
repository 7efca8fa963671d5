//! Finds the classes in a stream of tokens, and the constants of those that are enums.
//!
//! This is no full parser. It pairs brackets on an explicit stack, spots a declaration by its last
//! three tokens, and is strict only at the top level and in a list of constants.

mod constant_list;
mod creation;
mod member_start;
mod top_level;

use std::collections::HashMap;

use self::constant_list::{ListState, Step};
use self::creation::Creation;
use self::member_start::MemberState;
use self::top_level::TopLevel;
use super::outline::{DeclaredConstant, Outline, SourceClass};
use super::scan::Token::{self, Operator, Symbol, Word};
use super::scan::{Scanner, name_of};
use crate::Failure;

pub(super) fn outline(text: &str, file_stem: &str) -> Result<Outline, Failure> {
    let mut finder = Outliner::default();
    let result = finder.read(Scanner::new(text));
    // In a file of another language, the first stray word is the better clue.
    let (package, is_compact) = finder.top_level.finish()?;
    result?;
    Ok(Outline {
        package,
        implicit_class: if is_compact { Some(file_stem.to_owned()) } else { None },
        classes: finder.classes,
    })
}

#[derive(Default)]
struct Outliner<'a> {
    classes: Vec<SourceClass>,
    top_level: TopLevel,
    open: Vec<Bracket>,
    /// How many tokens came before the current one.
    position: usize,
    /// The two tokens before the current one, the later one last.
    recent: [Option<Token<'a>>; 2],
    header: Option<PendingHeader<'a>>,
    /// The last token closed the arguments of `new`, so a `{` opens an anonymous class.
    follows_creation: bool,
    /// How many local classes of each name each class has so far.
    local_counts: HashMap<(Option<usize>, &'a str), u32>,
}

struct Bracket {
    closer: u8,
    line: u32,
    /// The innermost class that it is in, or is the body of.
    class: Option<usize>,
    content: BracketContent,
    creation: Creation,
    /// `case` has been seen directly inside it, and the end of that label has not.
    is_in_label: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum BracketContent {
    Code,
    CreationArguments,
    Members,
    Constants(ListState),
    /// What follows an enum's constants.
    EnumMembers(MemberState),
}

/// A declaration whose body has yet to open.
struct PendingHeader<'a> {
    name: &'a str,
    is_enum: bool,
    line: u32,
    depth: usize,
}

impl<'a> Outliner<'a> {
    fn read(&mut self, mut scanner: Scanner<'a>) -> Result<(), Failure> {
        while let Some(token) = scanner.next_token()? {
            self.token(token, scanner.line())?;
            self.recent = [self.recent[1], Some(token)];
            self.position += 1;
        }

        match (self.open.last(), self.recent[1]) {
            (Some(bracket), _) => {
                Err(Failure::CutOff { line: bracket.line, unfinished: "a pair of brackets" })
            }
            (None, Some(Symbol(b'}' | b';'))) => Ok(()),
            (None, Some(_)) => Err(Failure::CutOff {
                line: self.top_level.declaration_line(),
                unfinished: "a declaration",
            }),
            (None, None) => Err(Failure::Empty),
        }
    }

    fn token(&mut self, token: Token<'a>, line: u32) -> Result<(), Failure> {
        let mut opens_anonymous_class = std::mem::take(&mut self.follows_creation);
        self.spot_header(token, line)?;
        match self.content() {
            None if self.header.is_none() => self.top_level.token(self.recent[1], token, line),
            Some(BracketContent::Constants(state)) => {
                self.constant_list(state, token, line)?;
                opens_anonymous_class = true;
            }
            Some(BracketContent::EnumMembers(state)) => self.enum_member(state, token, line)?,
            _ => {}
        }

        let mut opens_creation_arguments = false;
        if let Some(bracket) = self.open.last_mut() {
            opens_creation_arguments = bracket.creation.step(self.recent[1], token);
            match token {
                Word("case") => bracket.is_in_label = true,
                Symbol(b':' | b';') | Operator("->") => bracket.is_in_label = false,
                _ => {}
            }
        }

        match token {
            Symbol(b';') => _ = self.take_header(),
            Symbol(b'(') => {
                let content = if opens_creation_arguments {
                    BracketContent::CreationArguments
                } else {
                    BracketContent::Code
                };
                self.push(b')', content, self.class(), line);
            }
            Symbol(b'[') => self.push(b']', BracketContent::Code, self.class(), line),
            Symbol(b'{') => self.open_brace(opens_anonymous_class, line),
            Symbol(closer @ (b')' | b']' | b'}')) => self.close(closer, line)?,
            _ => {}
        }
        Ok(())
    }

    /// Notes the name of a class, if `token` ends the start of a declaration.
    fn spot_header(&mut self, token: Token<'a>, line: u32) -> Result<(), Failure> {
        let (name, is_enum) = match (self.recent, token) {
            ([_, Some(Word("enum"))], Word("class")) => {
                return Err(Failure::NotJava {
                    line,
                    problem: "`enum class`, as in Kotlin or C++".to_owned(),
                });
            }
            // `record` is a keyword only here, and not in `case String record when (`.
            ([Some(Word("record")), Some(Word(name))], Symbol(b'(' | b'<'))
                if !self.open.last().is_some_and(|bracket| bracket.is_in_label) =>
            {
                (name, false)
            }
            // `Foo.class`
            ([Some(Symbol(b'.')), _], _) => return Ok(()),
            ([_, Some(Word("class" | "interface"))], Word(name)) => (name, false),
            ([_, Some(Word("enum"))], Word(name)) => (name, true),
            _ => return Ok(()),
        };
        self.header = Some(PendingHeader { name, is_enum, line, depth: self.open.len() });
        Ok(())
    }

    fn constant_list(
        &mut self,
        state: ListState,
        token: Token<'a>,
        line: u32,
    ) -> Result<(), Failure> {
        let content = match state.step(token) {
            Step::Continue(state) => BracketContent::Constants(state),
            Step::Constant(word) => {
                let position = self.position;
                let constants =
                    self.class().and_then(|class| self.classes[class].constants.as_mut());
                if let Some(list) = constants {
                    list.push(DeclaredConstant { name: name_of(word), line, position });
                }
                BracketContent::Constants(ListState::AfterName)
            }
            Step::End => BracketContent::EnumMembers(MemberState::START),
            Step::Unexpected => {
                let problem = format!("{} in a list of enum constants", token.describe());
                return Err(Failure::NotJava { line, problem });
            }
        };
        self.set_content(content);
        Ok(())
    }

    fn enum_member(
        &mut self,
        state: MemberState,
        token: Token<'a>,
        line: u32,
    ) -> Result<(), Failure> {
        // In `@interface Name {`, the name would pass for a constant's.
        let state = if self.header.is_some() { MemberState::Rest } else { state };
        let enum_name = self.class().map_or("", |class| self.classes[class].simple_name());
        let Some(state) = state.step(token, enum_name) else {
            let problem = "a constant after the `;` that ends the list of constants".to_owned();
            return Err(Failure::NotJava { line, problem });
        };
        self.set_content(BracketContent::EnumMembers(state));
        Ok(())
    }

    fn content(&self) -> Option<BracketContent> {
        self.open.last().map(|bracket| bracket.content)
    }

    fn set_content(&mut self, content: BracketContent) {
        if let Some(body) = self.open.last_mut() {
            body.content = content;
        }
    }

    fn open_brace(&mut self, opens_anonymous_class: bool, line: u32) {
        let header = match self.take_header() {
            Some(header) => header,
            None if opens_anonymous_class => {
                PendingHeader { name: "", is_enum: false, line, depth: self.open.len() }
            }
            None => return self.push(b'}', BracketContent::Code, self.class(), line),
        };

        // javac numbers the local and anonymous classes.
        let parent = self.class();
        let is_member = matches!(
            self.content(),
            None | Some(BracketContent::Members | BracketContent::EnumMembers(_))
        );
        let mut segment = name_of(header.name);
        if !is_member || header.name.is_empty() {
            let count = self.local_counts.entry((parent, header.name)).or_default();
            *count += 1;
            segment = format!("{count}{segment}");
        }

        let content = if header.is_enum {
            BracketContent::Constants(ListState::BeforeConstant)
        } else {
            BracketContent::Members
        };
        self.push(b'}', content, Some(self.classes.len()), line);
        self.classes.push(SourceClass {
            parent,
            segment,
            line: header.line,
            body: self.position,
            constants: if header.is_enum { Some(Vec::new()) } else { None },
        });
    }

    fn close(&mut self, closer: u8, line: u32) -> Result<(), Failure> {
        self.take_header();
        let Some(bracket) = self.open.pop().filter(|bracket| bracket.closer == closer) else {
            return Err(Failure::NotJava {
                line,
                problem: format!("an unmatched `{}`", char::from(closer)),
            });
        };
        self.follows_creation = bracket.content == BracketContent::CreationArguments;
        if closer == b'}' && matches!(self.content(), Some(BracketContent::EnumMembers(_))) {
            self.set_content(BracketContent::EnumMembers(MemberState::START));
        }
        Ok(())
    }

    fn push(&mut self, closer: u8, content: BracketContent, class: Option<usize>, line: u32) {
        self.open.push(Bracket {
            closer,
            line,
            class,
            content,
            creation: Creation::default(),
            is_in_label: false,
        });
    }

    fn class(&self) -> Option<usize> {
        self.open.last()?.class
    }

    /// The header, unless the current token is inside its annotations or a record's components.
    fn take_header(&mut self) -> Option<PendingHeader<'a>> {
        self.header.take_if(|header| header.depth == self.open.len())
    }
}
