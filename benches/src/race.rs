//! Times contenders on one task with Criterion, and prints how we compare.

use std::hint::black_box;
use std::path::Path;
use std::time::{Duration, Instant};
use std::{fs, io};

use criterion::{Criterion, SamplingMode};

use crate::chart;
use crate::row::Row;

/// Our name among the contenders.
pub const OURS: &str = "java-enum";

/// How often a benchmark goes through its races, so that no slow spell of the machine decides one.
pub const PASSES: usize = 5;

/// Every race of one run.
pub struct Results {
    criterion: Criterion,
    rows: Vec<Row>,
}

/// One task on one enum.
pub struct Race<'a> {
    criterion: &'a mut Criterion,
    row: &'a mut Row,
    checksum: Option<usize>,
}

impl Results {
    /// Takes Criterion's command-line options.
    pub fn from_args() -> Self {
        let criterion = Criterion::default()
            .warm_up_time(Duration::from_millis(10))
            .measurement_time(Duration::from_millis(70))
            .sample_size(10)
            .nresamples(2000);
        Self { criterion: criterion.configure_from_args(), rows: Vec::new() }
    }

    /// Starts a race, or runs an earlier pass's again.
    pub fn race(&mut self, task: &'static str, sample: &'static str) -> Race<'_> {
        let Self { criterion, rows } = self;
        let earlier = rows.iter().position(|row| (row.task, row.sample) == (task, sample));
        let position = earlier.unwrap_or_else(|| {
            rows.push(Row { task, sample, times: Vec::new() });
            rows.len() - 1
        });
        Race { criterion, row: &mut rows[position], checksum: None }
    }

    /// Prints a Markdown table for each task.
    pub fn print(&self) {
        let mut tasks: Vec<&str> = Vec::new();
        for row in &self.rows {
            if !tasks.contains(&row.task) {
                tasks.push(row.task);
                self.print_task(row.task);
            }
        }
    }

    /// Draws one task, unless a filter left it out.
    pub fn draw(&self, task: &str, path: &Path) -> io::Result<()> {
        match self.rows_of(task).as_slice() {
            [] => Ok(()),
            rows => fs::write(path, chart::svg(task, rows)),
        }
    }

    fn rows_of(&self, task: &str) -> Vec<&Row> {
        self.rows.iter().filter(|row| row.task == task && row.times.len() > 1).collect()
    }

    fn print_task(&self, task: &str) {
        let rows = self.rows_of(task);
        let Some(first) = rows.first() else { return };
        let contenders: Vec<&str> = first.times.iter().map(|&(contender, _)| contender).collect();
        println!("\n| {task} | {} | fastest peer / ours |", contenders.join(" | "));
        println!("|---|{}", "--:|".repeat(contenders.len() + 1));
        for Row { sample, times, .. } in rows {
            let best = |is_ours: bool| {
                let side = times.iter().filter(|(contender, _)| (*contender == OURS) == is_ours);
                side.map(|&(_, time)| time).fold(f64::NAN, f64::min)
            };
            let cells: Vec<String> = times.iter().map(|(_, time)| format!("{time:.2}")).collect();
            println!("| {sample} | {} | {:.2} |", cells.join(" | "), best(false) / best(true));
        }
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
        let checksum = batch();
        assert_eq!(
            checksum,
            *self.checksum.get_or_insert(checksum),
            "{contender} gives other answers"
        );

        let Self { criterion, row, .. } = self;
        let mut samples = Vec::new();
        let mut group = criterion.benchmark_group(format!("{}/{}", row.task, row.sample));
        group.sampling_mode(SamplingMode::Flat).bench_function(contender, |bencher| {
            bencher.iter_custom(|batches| {
                let start = Instant::now();
                for _ in 0..batches {
                    black_box(batch());
                }
                let elapsed = start.elapsed();
                samples.push(elapsed.as_secs_f64() * 1e9 / (batches as f64 * steps as f64));
                elapsed
            });
        });
        group.finish();
        match row.times.iter_mut().find(|(earlier, _)| *earlier == contender) {
            Some((_, best)) => *best = samples.into_iter().fold(*best, f64::min),
            None => row.times.extend(fastest(samples).map(|time| (contender, time))),
        }
        self
    }
}

/// The shortest time. A busy machine only ever adds to it.
pub fn fastest(samples: Vec<f64>) -> Option<f64> {
    samples.into_iter().min_by(f64::total_cmp)
}
