//! Times contenders on one task.

use std::hint::black_box;
use std::time::{Duration, Instant};

use crate::row::Row;

/// Our name among the contenders.
pub const OURS: &str = "java-enum";

/// How often a benchmark goes through its races, so that no slow spell of the machine decides one.
pub const PASSES: usize = 7;

/// For how long a contender's batch is repeated in each pass.
const TURN: Duration = Duration::from_millis(3);

/// Every race of one run.
#[derive(Default)]
pub struct Results {
    rows: Vec<Row>,
}

/// One task on one enum.
pub struct Race<'a> {
    row: &'a mut Row,
    checksum: Option<usize>,
}

impl Results {
    /// Starts a race, or runs an earlier pass's again.
    pub fn race(&mut self, task: &'static str, sample: &'static str) -> Race<'_> {
        let rows = &mut self.rows;
        let earlier = rows.iter().position(|row| (row.task, row.sample) == (task, sample));
        let position = earlier.unwrap_or_else(|| {
            rows.push(Row { task, sample, times: Vec::new() });
            rows.len() - 1
        });
        Race { row: &mut rows[position], checksum: None }
    }

    /// The rows of each task, in the order in which they were first run.
    pub(crate) fn by_task(&self) -> Vec<Vec<&Row>> {
        let mut tasks: Vec<Vec<&Row>> = Vec::new();
        for row in &self.rows {
            match tasks.iter_mut().find(|rows| rows[0].task == row.task) {
                Some(rows) => rows.push(row),
                None => tasks.push(vec![row]),
            }
        }
        tasks
    }
}

impl Race<'_> {
    /// Times `step` on each input. Its answers must add up to the same as the other contenders'.
    pub fn enter<T>(
        &mut self,
        contender: &'static str,
        inputs: &[T],
        mut step: impl FnMut(&T) -> usize,
    ) -> &mut Self {
        self.enter_batch(contender, inputs.len(), &mut || {
            black_box(inputs).iter().fold(0, |sum: usize, input| sum.wrapping_add(step(input)))
        })
    }

    /// Times a `batch` of `steps` steps, for a task that keeps state between them.
    pub fn enter_batch(
        &mut self,
        contender: &'static str,
        steps: usize,
        batch: &mut dyn FnMut() -> usize,
    ) -> &mut Self {
        // This also warms the caches.
        let checksum = batch();
        let expected = *self.checksum.get_or_insert(checksum);
        assert_eq!(checksum, expected, "{contender} gives other answers");

        let turn = Instant::now();
        loop {
            let start = Instant::now();
            black_box(batch());
            self.row.record(contender, start.elapsed().as_secs_f64() * 1e9 / steps as f64);
            if turn.elapsed() > TURN {
                return self;
            }
        }
    }
}
