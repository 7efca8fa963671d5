//! Each example runs and prints what it is there to show.

use std::process::{Command, Output};

fn run(example: &str, arguments: &[&str]) -> Output {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["run", "--quiet", "--example", example, "--"]).args(arguments).output().unwrap()
}

#[test]
fn each_example_prints_its_point() {
    let expectations = [
        (
            "tour",
            "org.apache.sysds.hops.cost.CostEstimationWrapper$CostType\n  0 NUM_MRJOBS\n  1 STATIC\n",
        ),
        ("tour", "No enum constant ai.rapids.cudf.NvtxColor.PINK"),
        ("protocol", r#"{"connection":7,"code":1001}"#),
        ("collections", "{MONDAY=8, FRIDAY=6, SUNDAY=3}"),
        ("client", "request 18: versions"),
        ("mirror", "code 20: PAID"),
    ];
    for (example, expected) in expectations {
        let output = run(example, &[]);
        assert!(
            output.status.success() && String::from_utf8_lossy(&output.stdout).contains(expected),
            "{output:?}"
        );
    }
}

#[test]
fn color_fails_on_a_bad_name_and_suggests_one() {
    assert!(run("color", &["DARK_GREEN"]).status.success());
    let output = run("color", &["dark-green"]);
    let expected =
        "No enum constant ai.rapids.cudf.NvtxColor.dark-green\nDid you mean DARK_GREEN?\n";
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&output.stderr).ends_with(expected), "{output:?}");
}
