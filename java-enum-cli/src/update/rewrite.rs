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

impl Rewrite<'_> {
    pub(super) fn text(&self) -> String {
        splice(self.old, 0..self.old.len(), &self.edits)
    }

    /// A unified diff. Only the lines around the edits are compared, since a file may have millions.
    pub(super) fn write_diff(&self, path: &str, out: &mut impl Write) -> io::Result<()> {
        writeln!(out, "--- {path}\n+++ {path}")?;
        let mut done = 0;
        let mut old_line = 1;
        let mut new_line = 1;
        for (part, edits) in self.parts() {
            let skipped = self.old[done..part.start].matches('\n').count();
            old_line += skipped;
            new_line += skipped;
            done = part.end;

            let new = splice(self.old, part.clone(), &self.edits[edits]);
            let diff = TextDiff::from_lines(&self.old[part], &new);
            for hunk in diff.grouped_ops(CONTEXT_LINES) {
                let old_count: usize = hunk.iter().map(|op| op.old_range().len()).sum();
                let new_count: usize = hunk.iter().map(|op| op.new_range().len()).sum();
                let old_start = old_line + hunk[0].old_range().start;
                let new_start = new_line + hunk[0].new_range().start;
                writeln!(out, "@@ -{old_start},{old_count} +{new_start},{new_count} @@")?;
                for change in hunk.iter().flat_map(|op| diff.iter_changes(op)) {
                    let end = if change.missing_newline() {
                        "\n\\ No newline at end of file\n"
                    } else {
                        ""
                    };
                    write!(out, "{}{}{end}", change.tag(), change.value())?;
                }
            }
            old_line += diff.old_len();
            new_line += diff.new_len();
        }
        Ok(())
    }

    /// Runs of whole lines that don't overlap, each with the positions of the edits that it holds.
    fn parts(&self) -> Vec<(Range<usize>, Range<usize>)> {
        let mut parts: Vec<(Range<usize>, Range<usize>)> = Vec::new();
        for (position, (range, _)) in self.edits.iter().enumerate() {
            // Neither search goes over a line twice, however long that is.
            let covered = parts.last().map_or(0, |(part, _)| part.end);
            let before = self.old.get(covered..range.start).unwrap_or_default();
            let start = before
                .rmatch_indices('\n')
                .nth(CONTEXT_LINES)
                .map(|(offset, _)| covered + offset + 1);
            let mut after = self.old[range.end.max(covered)..].match_indices('\n');
            let end = match after.nth(CONTEXT_LINES) {
                Some((offset, _)) => range.end.max(covered) + offset + 1,
                None => self.old.len(),
            };
            match (start, parts.last_mut()) {
                (None, Some((part, edits))) => {
                    part.end = end;
                    edits.end += 1;
                }
                _ => parts.push((start.unwrap_or(0)..end, position..position + 1)),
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
