//! A file with some of its enums replaced.

use std::io::{self, Write};
use std::ops::Range;

use similar::TextDiff;

use crate::rust::splice;

const CONTEXT_LINES: usize = 3;

pub(super) struct Rewrite<'a> {
    pub old: &'a str,
    /// In the order of the text.
    pub edits: Vec<(Range<usize>, &'a str)>,
}

/// Some edits, and the lines around them.
struct Part {
    /// The bytes of whole lines.
    lines: Range<usize>,
    /// Positions in [`Rewrite::edits`].
    edits: Range<usize>,
}

impl Rewrite<'_> {
    pub(super) fn text(&self) -> String {
        splice(self.old, 0..self.old.len(), &self.edits)
    }

    /// A unified diff. Only the lines around the edits are compared, since a file may have
    /// millions.
    pub(super) fn write_diff(&self, path: &str, out: &mut impl Write) -> io::Result<()> {
        writeln!(out, "--- {path}\n+++ {path}")?;
        let mut done = 0;
        let mut old_line = 1;
        let mut new_line = 1;
        for Part { lines, edits } in self.parts() {
            let skipped = self.old[done..lines.start].matches('\n').count();
            old_line += skipped;
            new_line += skipped;
            done = lines.end;

            let new = splice(self.old, lines.clone(), &self.edits[edits]);
            let diff = TextDiff::from_lines(&self.old[lines], &new);
            for hunk in diff.grouped_ops(CONTEXT_LINES) {
                let old_count: usize = hunk.iter().map(|op| op.old_range().len()).sum();
                let new_count: usize = hunk.iter().map(|op| op.new_range().len()).sum();
                let old_start = old_line + hunk[0].old_range().start;
                let new_start = new_line + hunk[0].new_range().start;
                writeln!(out, "@@ -{old_start},{old_count} +{new_start},{new_count} @@")?;
                for change in hunk.iter().flat_map(|op| diff.iter_changes(op)) {
                    write!(out, "{}{}", change.tag(), change.value())?;
                    if change.missing_newline() {
                        writeln!(out, "\n\\ No newline at end of file")?;
                    }
                }
            }
            old_line += diff.old_len();
            new_line += diff.new_len();
        }
        Ok(())
    }

    /// Groups the edits whose context lines overlap.
    fn parts(&self) -> Vec<Part> {
        let mut parts: Vec<Part> = Vec::new();
        for (position, (range, _)) in self.edits.iter().enumerate() {
            // Neither search goes back over the previous part, so a long line is read only once.
            let covered = parts.last().map_or(0, |part| part.lines.end);
            let before = self.old.get(covered..range.start).unwrap_or_default();
            let break_before = before.rmatch_indices('\n').nth(CONTEXT_LINES);
            let start = break_before.map(|(offset, _)| covered + offset + 1);

            let after = range.end.max(covered);
            let break_after = self.old[after..].match_indices('\n').nth(CONTEXT_LINES);
            let end = break_after.map_or(self.old.len(), |(offset, _)| after + offset + 1);

            if let (None, Some(previous)) = (start, parts.last_mut()) {
                previous.lines.end = end;
                previous.edits.end += 1;
            } else {
                parts.push(Part { lines: start.unwrap_or(0)..end, edits: position..position + 1 });
            }
        }
        parts
    }
}

#[cfg(test)]
mod tests {
    use similar::TextDiff;

    use super::Rewrite;

    #[test]
    fn the_diff_is_that_of_the_whole_file() {
        let old: String = (10..60).map(|line| format!("\n{line}")).collect();
        let line = |number: usize| (number - 10) * 3 + 1..(number - 10) * 3 + 3;
        let edits = vec![(line(11), "a\nb"), (line(16), "c"), (line(40), "d"), (line(59), "e")];
        let rewrite = Rewrite { old: &old, edits };

        let mut diff = Vec::new();
        rewrite.write_diff("f", &mut diff).unwrap();
        let expected =
            TextDiff::from_lines(&old, rewrite.text()).unified_diff().header("f", "f").to_string();
        assert_eq!(String::from_utf8(diff).unwrap(), expected);
    }
}
