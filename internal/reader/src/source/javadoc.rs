//! The first sentence of a documentation comment, without its markup.

use super::tokens::Code;
use crate::java::description::{Run, Summary};

/// A sentence that is longer than this is cut.
const MAX_CHARACTERS: usize = 1000;

/// For the declaration whose first token is at `start`.
pub(super) fn summary(code: Code<'_>, start: usize) -> Summary {
    let Some(comment) = code.doc(start) else {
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
        let markup = match first {
            '{' if rest.starts_with('@') => return self.inline_tag(rest),
            '<' if rest
                .starts_with(|next: char| next.is_ascii_alphabetic() || "/!".contains(next)) =>
            {
                rest.split_once('>').and_then(|(tag, after)| Some((self.element(tag)?, after)))
            }
            '&' => rest.split_once(';').and_then(|(name, after)| {
                self.prose.push(entity(name)?);
                Some((true, after))
            }),
            '`' if is_markdown => rest.split_once('`').map(|(code, after)| {
                self.push_code(code);
                (true, after)
            }),
            _ => None,
        };

        if let Some((goes_on, after)) = markup {
            return goes_on.then_some(after);
        }
        self.prose.push(first);
        let is_abbreviation =
            ["e.g.", "i.e.", "vs.", "cf."].iter().any(|word| self.prose.ends_with(word));
        let is_end =
            first == '.' && rest.starts_with(' ') && !is_abbreviation && !self.is_in_code_element;
        (!is_end).then_some(rest)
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
            "@link" | "@linkplain" => {
                let after_parameters = content
                    .find(')')
                    .filter(|_| content.split(' ').next().is_some_and(|first| first.contains('(')));
                let end = after_parameters.map(|last| last + 1).or_else(|| content.find(' '));
                let (target, label) = content.split_at(end.unwrap_or(content.len()));
                match label.trim_start() {
                    label if !label.is_empty() && !label.contains(['{', '<']) => {
                        self.prose += label
                    }
                    _ => self.push_code(&target.trim_start_matches('#').replace('#', ".")),
                }
            }
            "@snippet" => return None,
            _ => self.prose += content,
        }
        Some(&text[end + 1..])
    }

    /// Whether the sentence goes on after this HTML tag. `None` if it is none, like the `<T>` of a type.
    fn element(&mut self, tag: &str) -> Option<bool> {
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
                return Some(self.runs.is_empty() && self.prose.trim().is_empty());
            }
            "a" | "b" | "cite" | "em" | "i" | "span" | "strong" | "sub" | "sup" | "u" | "var"
            | "!--" => {}
            _ => return None,
        }
        Some(true)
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
        if !(if self.runs.is_empty() { prose.trim() } else { &prose }).is_empty() {
            self.runs.push(Run::Prose(prose));
        }
    }

    fn finish(mut self) -> Summary {
        self.prose.truncate(self.prose.trim_end().len());
        self.end_prose();
        self.runs
    }
}

fn entity(name: &str) -> Option<char> {
    Some(match name {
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
    })
}
