//! Finds the classes among a file's tokens, and the constants of those that are enums.
//!
//! This is no full parse. It spots a declaration by its keyword, and is strict only at the top
//! level and in a list of constants. It doesn't recurse.

use std::collections::{HashMap, HashSet};

use super::Parser;
use crate::Failure;
use crate::source::outline::{ClassId, DeclaredConstant, Outline, SourceClass};
use crate::source::tokens::Code;

struct Outliner<'a> {
    code: &'a Code,
    outline: Outline,
    /// The positions of the brackets that are open.
    open: Vec<usize>,
    /// The innermost class whose body is open.
    class: Option<ClassId>,
    /// The keyword of a declaration whose body has yet to open, and how many brackets it is in.
    header: Option<(usize, usize)>,
    /// The positions of the braces ahead that open anonymous classes.
    anonymous: HashSet<usize>,
    /// How many local classes of each name each class has so far.
    local_counts: HashMap<(Option<ClassId>, String), u32>,
}

/// The tokens may be cut off anywhere, which is for the caller to report.
pub(crate) fn outline(code: &Code, file_stem: &str) -> Result<Outline, Failure> {
    let (outline, open, class, header, anonymous, local_counts) = Default::default();
    let mut outliner = Outliner { code, outline, open, class, header, anonymous, local_counts };
    for position in 0..code.len() {
        let is_top_level = outliner.open.is_empty() && outliner.outline.implicit_class.is_none();
        if is_top_level && matches!(code.before(position), "" | ";" | "}") {
            outliner.top_level(position, file_stem)?;
        }
        outliner.token(position)?;
    }
    Ok(outliner.outline)
}

impl Outliner<'_> {
    /// Only a compact source file, which has a `main`, may have more than classes there.
    fn top_level(&mut self, start: usize, file_stem: &str) -> Result<(), Failure> {
        let code = self.code;
        let mut parser = Parser::at(code, start..code.len());
        if parser.top_level_declaration(&mut self.outline).is_some() {
            return Ok(());
        }
        let stray = parser.rest.start;
        while !parser.rest.is_empty() {
            if code.at(parser.skip()) == "main" && parser.peek() == "(" {
                self.outline.implicit_class = Some(file_stem.to_owned());
                return Ok(());
            }
        }
        if code.at(stray) == "module" {
            return Err(Failure::Module);
        }
        unexpected(code, stray, "where a declaration belongs")
    }

    fn token(&mut self, position: usize) -> Result<(), Failure> {
        let code = self.code;
        let depth = self.open.len();
        match code.at(position) {
            "enum" if code.at(position + 1) == "class" => {
                return Err(code.not_java(position, "`enum class`, as in Kotlin or C++"));
            }
            "class" | "enum" | "interface" | "record" if is_header(code, position) => {
                self.header = Some((position, depth));
            }
            "new" => {
                self.anonymous.extend(Parser::at(code, position + 1..code.len()).anonymous_body())
            }
            "(" | "[" => self.open.push(position),
            "{" => {
                let keyword = self.take_header();
                if keyword.is_some() || self.anonymous.remove(&position) {
                    self.add_class(keyword, position)?;
                }
                self.open.push(position);
            }
            ";" => _ = self.take_header(),
            ")" | "]" | "}" => {
                self.take_header();
                if self.is_among_members() {
                    self.class = self.class.and_then(|class| self.outline.classes[class].parent);
                }
                self.open.pop();
            }
            _ => {}
        }
        Ok(())
    }

    /// The header's keyword, unless the current token is inside its annotations or a record's
    /// components.
    fn take_header(&mut self) -> Option<usize> {
        self.header.take_if(|(_, depth)| *depth == self.open.len()).map(|(keyword, _)| keyword)
    }

    fn is_among_members(&self) -> bool {
        self.open.last().copied() == self.class.map(|class| self.outline.classes[class].body)
    }

    /// An anonymous class has no `keyword`.
    fn add_class(&mut self, keyword: Option<usize>, body: usize) -> Result<(), Failure> {
        let code = self.code;
        let mut segment = keyword.and_then(|at| code.identifier(at + 1)).unwrap_or_default();
        let mut members = Parser::at(code, code.inside(body));
        let mut constants = None;
        if keyword.is_some_and(|keyword| code.at(keyword) == "enum") {
            let list = members.constants()?;
            members.within(members.rest.clone(), |rest| rest.refuse_constants(&segment))?;
            self.anonymous.extend(list.iter().filter_map(|constant| constant.body));
            constants = Some(list);
        }

        // javac numbers the local and anonymous classes.
        if keyword.is_none() || !self.is_among_members() {
            let count = self.local_counts.entry((self.class, segment.clone())).or_default();
            *count += 1;
            segment = format!("{count}{segment}");
        }
        let line = code.line(keyword.map_or(body, |keyword| keyword + 1));
        let parent = self.class.replace(self.outline.classes.len());
        let members = members.rest;
        self.outline.classes.push(SourceClass { parent, segment, line, body, members, constants });
        Ok(())
    }
}

impl Parser<'_> {
    /// After `new`, the position of the brace that opens an anonymous class.
    fn anonymous_body(&mut self) -> Option<usize> {
        self.skip_type_arguments();
        self.type_name()?;
        self.bracketed("(")?;
        self.brace()
    }

    /// Skips a pair of braces, and returns where it starts.
    fn brace(&mut self) -> Option<usize> {
        if self.peek() == "{" { Some(self.skip()) } else { None }
    }

    /// Stops at the `;` after them.
    fn constants(&mut self) -> Result<Vec<DeclaredConstant>, Failure> {
        let mut constants = Vec::new();
        while !matches!(self.peek(), "" | ";") {
            if self.eat(",") {
                continue;
            }
            let Some(constant) = self.constant() else {
                unexpected(self.code, self.rest.start, "in a list of enum constants")?;
                break;
            };
            constants.push(constant);
        }
        Ok(constants)
    }

    fn constant(&mut self) -> Option<DeclaredConstant> {
        let start = self.rest.start;
        while self.peek() == "@" {
            self.annotation()?;
        }
        let constant = DeclaredConstant {
            annotations: start..self.rest.start,
            line: self.code.line(self.rest.start),
            name: self.identifier()?,
            arguments: self.bracketed("(").unwrap_or_default(),
            body: self.brace(),
        };
        if matches!(self.peek(), "" | "," | ";") { Some(constant) } else { None }
    }

    /// Spots a constant among an enum's members, as when a `;` was typed for a `,`.
    fn refuse_constants(&mut self, enum_name: &str) -> Result<(), Failure> {
        while !self.rest.is_empty() {
            self.until(&[";", "{"]);
            self.skip();
            self.skip_annotations();
            let has_other_name = self.identifier().is_some_and(|name| name != enum_name);
            let next = self.rest.start;
            if has_other_name && matches!(self.code.at(next), "," | ";" | "(" | "{" | "}") {
                let problem = "a constant after the `;` that ends the list of constants";
                return Err(self.code.not_java(next, problem));
            }
        }
        Ok(())
    }
}

/// `Foo.class` is none, nor is `case String record when (...)`.
fn is_header(code: &Code, keyword: usize) -> bool {
    let after_components = code.at(code.skip(keyword + 2));
    let is_keyword = match (code.at(keyword), code.at(keyword + 2)) {
        ("record", "(") => matches!(after_components, "{" | "implements"),
        ("record", next) => next == "<",
        _ => code.before(keyword) != ".",
    };
    is_keyword && code.identifier(keyword + 1).is_some()
}

/// Fails, unless the tokens just end there.
fn unexpected(code: &Code, position: usize, place: &str) -> Result<(), Failure> {
    let token = match code.at(position).as_bytes() {
        [] => return Ok(()),
        [b'"' | b'\'', ..] => "a literal".to_owned(),
        _ => code.quote(&(position..position + 1)),
    };
    Err(code.not_java(position, &format!("{token} {place}")))
}
