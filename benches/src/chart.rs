//! A dot plot in SVG: a line for each task, and a dot for each contender on a logarithmic axis.

use crate::row::Row;

const COLORS: [&str; 6] = ["#d55e00", "#0072b2", "#56b4e9", "#009e73", "#8fd3b6", "#999999"];
const LEFT: f64 = 190.0;
const TOP: usize = 76;
const ROW_HEIGHT: usize = 24;
const PIXELS_PER_DOUBLING: f64 = 115.0;

pub(crate) fn svg(title: &str, rows: &[Row]) -> String {
    let x_of = |nanoseconds: f64| (LEFT + PIXELS_PER_DOUBLING * nanoseconds.log2()).round();
    let text = |x: f64, y: usize, anchor: &str, text: &str| {
        format!(r#"<text x="{x}" y="{y}" text-anchor="{anchor}">{text}</text>"#)
    };
    let dot = |x: f64, y: usize, color: &str| {
        format!(r#"<circle cx="{x}" cy="{y}" r="5" fill="{color}"/>"#)
    };
    let line = |path: String| format!(r##"<path d="{path}" stroke="#e4e4e4"/>"##);
    let bottom = TOP + ROW_HEIGHT * rows.len();

    let mut parts = vec![
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="800" height="{}" font-family="sans-serif" font-size="12">"#,
            bottom + 24
        ),
        r#"<rect width="100%" height="100%" fill="white"/>"#.to_owned(),
        text(
            400.0,
            20,
            "middle",
            &format!("{title}: nanoseconds for one look-up (further left is faster)"),
        ),
    ];
    for ((contender, _), (column, color)) in rows[0].times.iter().zip((0..).zip(COLORS)) {
        let x = 30.0 + 128.0 * f64::from(column);
        parts.extend([dot(x, 42, color), text(x + 10.0, 46, "start", contender)]);
    }
    for tick in [1.0, 2.0, 5.0, 10.0, 20.0] {
        parts.push(line(format!("M{} {}V{}", x_of(tick), TOP - 12, bottom - 12)));
        parts.push(text(x_of(tick), bottom + 6, "middle", &tick.to_string()));
    }
    for (row, y) in rows.iter().zip((TOP..).step_by(ROW_HEIGHT)) {
        parts.extend([text(10.0, y + 4, "start", row.task), line(format!("M{LEFT} {y}H780"))]);
        // In reverse, so that ours is on top.
        parts.extend(
            row.times.iter().zip(COLORS).rev().map(|(&(_, time), color)| dot(x_of(time), y, color)),
        );
    }
    parts.join("\n") + "\n</svg>\n"
}
