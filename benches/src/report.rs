//! Prints results as the tables of `docs/performance.md`.

use std::path::Path;
use std::{fs, io};

use crate::row::Row;
use crate::{OURS, Results, chart};

impl Results {
    /// A line for each task and peer, and a column for each sample.
    pub fn print_each(&self) {
        let tasks = self.by_task();
        let samples: Vec<&str> = tasks[0].iter().map(|row| row.sample).collect();
        println!("\n| Task | Peer | {} |", samples.join(" | "));
        println!("|---|---|{}", "--:|".repeat(samples.len()));
        for rows in tasks {
            for peer in rows[0].peers() {
                print!("| {} | {peer} |", rows[0].task);
                for row in &rows {
                    print!(" {:.2} ({:.2}) |", row.time_of(OURS), row.ratio_to(peer));
                }
                println!();
            }
        }
    }

    /// A line for each task, with the mean and the range over the samples.
    pub fn print_means(&self, peer: &str) {
        println!("\n| Input | {OURS}, ns | Ratio to {peer} | Ratio to the fastest peer |");
        println!("|---|--:|--:|--:|");
        for rows in self.by_task() {
            let ours = mean_and_range(&rows, |row| row.time_of(OURS));
            let to_peer = mean_and_range(&rows, |row| row.ratio_to(peer));
            let to_fastest = mean_and_range(&rows, Row::ratio_to_fastest);
            println!("| {} | {ours} | {to_peer} | {to_fastest} |", rows[0].task);
        }
    }

    /// Draws each contender's mean time for each task.
    pub fn draw_means(&self, title: &str, path: &Path) -> io::Result<()> {
        let mut means = Vec::new();
        for rows in self.by_task() {
            let mut times = Vec::new();
            for &(contender, _) in &rows[0].times {
                times.push((contender, geometric_mean(&rows, |row| row.time_of(contender))));
            }
            means.push(Row { task: rows[0].task, sample: "mean", times });
        }
        fs::write(path, chart::svg(title, &means))
    }
}

fn mean_and_range(rows: &[&Row], figure: impl Fn(&Row) -> f64) -> String {
    let least = rows.iter().map(|row| figure(row)).fold(f64::INFINITY, f64::min);
    let greatest = rows.iter().map(|row| figure(row)).fold(0.0, f64::max);
    format!("{:.2} ({least:.2} to {greatest:.2})", geometric_mean(rows, figure))
}

fn geometric_mean(rows: &[&Row], figure: impl Fn(&Row) -> f64) -> f64 {
    let sum: f64 = rows.iter().map(|row| figure(row).ln()).sum();
    (sum / rows.len() as f64).exp()
}
