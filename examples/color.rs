//! Parses a command-line argument as a constant: `cargo run --example color -- DARK_GREEN`.

use std::env;
use std::process::ExitCode;

use java_enum::{EnumSet, NvtxColor};

fn main() -> ExitCode {
    let arguments: Vec<_> = env::args_os().skip(1).collect();
    let [argument] = arguments.as_slice() else {
        eprintln!("usage: color NAME, where NAME is one of {}", EnumSet::<NvtxColor>::all());
        return ExitCode::from(2);
    };
    match argument.to_string_lossy().parse::<NvtxColor>() {
        Ok(color) => {
            println!(
                "{color} has ordinal {} and ARGB {:#010x}",
                color.ordinal(),
                color.color_bits()
            );
            ExitCode::SUCCESS
        }
        Err(error) => {
            eprintln!("{error}");
            match error.suggestion() {
                Some(name) => eprintln!("Did you mean {name}?"),
                None => eprintln!("The names are {}.", error.class().constant_names().join(", ")),
            }
            ExitCode::FAILURE
        }
    }
}
