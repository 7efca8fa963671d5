//! Comments, in which Java's text stays text.

use java_enum_reader::Run;

/// What was left out of an enum.
pub(super) fn notes(notes: &[String], width: usize) -> String {
    let words = |note: &str| note.split(' ').map(str::to_owned).collect::<Vec<_>>();
    match notes {
        [] => String::new(),
        [only] => wrapped(words(&format!("Not ported: {only}.")), ["// "; 2], width, |line| line),
        _ => notes.iter().fold("// Not ported:\n".to_owned(), |text, note| {
            text + &wrapped(words(note), ["// - ", "//   "], width, |line| line)
        }),
    }
}

/// Markdown that shows the sentence as it is, with no link, tag, list or code block.
pub(crate) fn doc(summary: &[Run], width: usize) -> String {
    let mut words = vec![String::new()];
    for run in summary {
        let (Run::Prose(text) | Run::Code(text)) = run;
        let text: String = text
            .chars()
            .map(|character| if character.is_whitespace() { ' ' } else { character })
            .filter(is_visible)
            .collect();
        let mut parts: Vec<String> = match run {
            Run::Code(_) => vec![code_span(&text)],
            Run::Prose(_) => text.split(' ').map(prose).collect(),
        };
        parts[0].insert_str(0, &words.pop().unwrap_or_default());
        words.extend(parts);
    }
    words.retain(|word| !word.is_empty());
    wrapped(words, ["/// "; 2], width, without_block_marker)
}

fn is_visible(character: &char) -> bool {
    "\"'\\".contains(*character) || format!("a{character}").escape_debug().count() == 2
}

fn code_span(code: &str) -> String {
    if code.trim().is_empty() {
        String::new()
    } else {
        format!("`{}`", code.trim().replace('`', "'"))
    }
}

fn prose(word: &str) -> String {
    if word.contains("://") {
        let address = word.trim_end_matches(['.', ',', ';']);
        return code_span(address) + &word[address.len()..];
    }
    let mut escaped = String::new();
    for (offset, character) in word.char_indices() {
        let is_inside_word = || {
            word[..offset].ends_with(char::is_alphanumeric)
                && word[offset + 1..].starts_with(char::is_alphanumeric)
        };
        if "\\`*[]<~".contains(character)
            || (character == '&' && word.contains(';'))
            || (character == '_' && !is_inside_word())
        {
            escaped.push('\\');
        }
        escaped.push(character);
    }
    escaped
}

/// Escapes what would start a list, a heading, a quotation or a table.
fn without_block_marker(mut line: String) -> String {
    let digits = line.bytes().take_while(u8::is_ascii_digit).count();
    let is_marker = match (digits, &line.as_bytes()[digits..]) {
        (0, [first, ..]) => b"#+-:=>|".contains(first),
        (_, rest) => matches!(rest, [b'.' | b')'] | [b'.' | b')', b' ', ..]),
    };
    if is_marker {
        line.insert(digits, '\\');
    }
    line
}

/// The first line gets the first prefix, and the others the second.
fn wrapped(
    words: Vec<String>,
    prefixes: [&str; 2],
    width: usize,
    finish: fn(String) -> String,
) -> String {
    let room = width.saturating_sub(prefixes[0].len() + 1);
    let mut lines: Vec<String> = Vec::new();
    for word in words {
        match lines.last_mut() {
            Some(line) if line.chars().count() + 1 + word.chars().count() <= room => {
                *line += &format!(" {word}")
            }
            _ => lines.push(word),
        }
    }
    let line = |(number, line): (usize, String)| {
        format!("{}{}", prefixes[number.min(1)], finish(line)).trim_end().to_owned() + "\n"
    };
    lines.into_iter().enumerate().map(line).collect()
}
