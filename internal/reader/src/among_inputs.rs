//! Reads the enums of a file that is among the command's inputs.

use crate::class_path::Home;
use crate::describer::Describer;
use crate::source::Patterns;
use crate::{Description, Failure, Inputs, Location, Reader};

impl Reader {
    /// Every enum that a file among the inputs declares. `rank` is that of its input. A pattern
    /// that matches nothing gives an enum with no constants.
    pub fn read_all(
        &self,
        location: &Location,
        rank: usize,
        inputs: &Inputs,
        patterns: Patterns<'_>,
    ) -> Result<Vec<Description>, Failure> {
        let home = Home { location, class_path: inputs, rank };
        let all = Describer { home, parsed: &self.parsed }.all(patterns)?;
        if all.iter().all(|found| found.origin.other_entries.is_empty()) {
            return Ok(all);
        }

        // An enum needs no other entry if those told nothing, as a logger's jar doesn't.
        let Ok(all_alone) = self.read_all_alone(location, patterns) else { return Ok(all) };
        let mut chosen = Vec::new();
        for (mut found, alone) in all.into_iter().zip(all_alone) {
            if !alone.knows_the_same_as(&found) {
                chosen.push(found);
            } else if alone.missing_supertypes == found.missing_supertypes {
                chosen.push(alone);
            } else {
                found.origin.needs_others_only_for_supertypes = true;
                chosen.push(found);
            }
        }
        Ok(chosen)
    }
}
