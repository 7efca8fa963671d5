//! The first sentence of a documentation comment, without its markup.

use std::ops::ControlFlow::{self, Break, Continue};

use super::syntax::Modifiers;
use super::tokens::Code;
use crate::java::description::{Run, Summary};

/// A sentence that is longer than this is cut.
const MAX_CHARACTERS: usize = 1000;

/// For the declaration that has these modifiers.
pub(super) fn summary(code: &Code, modifiers: &Modifiers) -> Summary {
    let Some(comment) = code.doc(modifiers.start) else {
        return Summary::new();
    };

    let is_markdown = comment.starts_with("///");
    let lines = comment
        .strip_prefix("/**")
        .map_or(comment, |rest| rest.trim_end_matches('/').trim_end_matches('*'));
    let margin = if is_markdown { '/' } else { '*' };
    let lines = lines.split(['\n', '\r']).map(|line| line.trim().trim_start_matches(margin).trim());
    let paragraph = lines
        .skip_while(|line| line.is_empty())
        .take_while(|line| !line.is_empty() && !line.starts_with('@'));
    let text: String =
        paragraph.flat_map(|line| line.chars().chain([' '])).take(MAX_CHARACTERS).collect();
    // In a file that is not UTF-8, only ASCII can be trusted.
    if code.decoded.is_lossy && !text.is_ascii() {
        return Summary::new();
    }

    let mut sentence = Sentence::default();
    let mut rest = text.as_str();
    while let Some(after) = sentence.take_next(rest, is_markdown) {
        rest = after;
    }
    sentence.finish()
}

#[derive(Default)]
struct Sentence {
    runs: Summary,
    prose: String,
    is_in_code_element: bool,
}

impl Sentence {
    /// Takes a tag, an entity or a character. Returns the rest, unless the sentence has ended.
    fn take_next<'a>(&mut self, text: &'a str, is_markdown: bool) -> Option<&'a str> {
        let first = text.chars().next()?;
        let rest = &text[first.len_utf8()..];
        match first {
            '{' if rest.starts_with('@') => return self.inline_tag(rest),
            '<' if rest.starts_with(starts_tag) => {
                if let Some((tag, after)) = rest.split_once('>') {
                    match self.element(tag) {
                        Some(Continue(())) => return Some(after),
                        Some(Break(())) => return None,
                        None => {}
                    }
                }
            }
            '&' => {
                if let Some((character, after)) = entity(rest) {
                    self.prose.push(character);
                    return Some(after);
                }
            }
            '`' if is_markdown => {
                if let Some((code, after)) = rest.split_once('`') {
                    self.push_code(code);
                    return Some(after);
                }
            }
            _ => {}
        }

        self.prose.push(first);
        let is_abbreviation =
            ["e.g.", "i.e.", "vs.", "cf."].iter().any(|word| self.prose.ends_with(word));
        let is_end =
            first == '.' && rest.starts_with(' ') && !is_abbreviation && !self.is_in_code_element;
        if is_end { None } else { Some(rest) }
    }

    /// `text` starts at the `@` of `{@code ...}` or the like.
    fn inline_tag<'a>(&mut self, text: &'a str) -> Option<&'a str> {
        let mut depth = 1;
        let end = text.find(|character| {
            depth += i32::from(character == '{') - i32::from(character == '}');
            depth == 0
        })?;
        let (tag, content) = text[..end].split_once(' ').unwrap_or((&text[..end], ""));
        let content = content.trim();
        match tag {
            "@code" | "@value" | "@systemProperty" => self.push_code(content),
            "@link" | "@linkplain" => self.push_link(content),
            "@snippet" => return None,
            _ => self.prose += content,
        }
        Some(&text[end + 1..])
    }

    /// Takes the label of `Map#put(K, V) label`, or the target if there is no plain label.
    fn push_link(&mut self, link: &str) {
        // The only spaces in a target are between its parentheses.
        let mut end = link.find(' ').unwrap_or(link.len());
        if link[..end].contains('(') {
            end = link.find(')').map_or(end, |parenthesis| parenthesis + 1);
        }

        let (target, label) = link.split_at(end);
        let label = label.trim_start();
        if label.is_empty() || label.contains(['{', '<']) {
            self.push_code(&target.trim_start_matches('#').replace('#', "."));
        } else {
            self.prose += label;
        }
    }

    /// Whether the sentence goes on after this HTML tag. `None` if it isn't HTML, like `<T>`.
    fn element(&mut self, tag: &str) -> Option<ControlFlow<()>> {
        let name = tag.trim_matches('/').split(' ').next()?.to_ascii_lowercase();
        match name.as_str() {
            "code" | "tt" if !tag.starts_with('/') => {
                self.end_prose();
                self.is_in_code_element = true;
            }
            "code" | "tt" => {
                let code = std::mem::take(&mut self.prose);
                self.is_in_code_element = false;
                self.push_code(&code);
            }
            "br" => self.prose.push(' '),
            "blockquote" | "div" | "dl" | "h1" | "h2" | "h3" | "h4" | "hr" | "li" | "ol" | "p"
            | "pre" | "table" | "ul" => {
                if !self.runs.is_empty() || !self.prose.trim().is_empty() {
                    return Some(Break(()));
                }
            }
            "a" | "b" | "cite" | "em" | "i" | "span" | "strong" | "sub" | "sup" | "u" | "var"
            | "!--" => {}
            _ => return None,
        }
        Some(Continue(()))
    }

    fn push_code(&mut self, code: &str) {
        if self.is_in_code_element {
            self.prose += code;
        } else if !code.trim().is_empty() {
            self.end_prose();
            self.runs.push(Run::Code(code.trim().to_owned()));
        }
    }

    fn end_prose(&mut self) {
        let prose = std::mem::take(&mut self.prose);
        let is_leading_space = self.runs.is_empty() && prose.trim().is_empty();
        if !prose.is_empty() && !is_leading_space {
            self.runs.push(Run::Prose(prose));
        }
    }

    fn finish(mut self) -> Summary {
        self.prose.truncate(self.prose.trim_end().len());
        self.end_prose();
        self.runs
    }
}

fn starts_tag(character: char) -> bool {
    character.is_ascii_alphabetic() || matches!(character, '/' | '!')
}

/// The character that `text` names after its `&`, and the text after the `;`.
fn entity(text: &str) -> Option<(char, &str)> {
    let (name, rest) = text.split_once(';')?;
    let character = match name {
        "amp" => '&',
        "apos" => '\'',
        "gt" => '>',
        "lt" => '<',
        "mdash" => '—',
        "nbsp" => ' ',
        "ndash" => '–',
        "quot" => '"',
        _ => match name.strip_prefix("#x") {
            Some(digits) => char::from_u32(u32::from_str_radix(digits, 16).ok()?)?,
            None => char::from_u32(name.strip_prefix('#')?.parse().ok()?)?,
        },
    };
    Some((character, rest))
}
