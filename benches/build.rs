//! Writes the real enums as calls of a `sample!` macro, which each benchmark defines.

use std::path::PathBuf;
use std::{env, fs};

#[allow(dead_code, unreachable_pub)]
#[path = "src/data.rs"]
mod data;

use data::RealEnum;

fn main() {
    let timed = RealEnum::timed();
    let first = |name: &str, count: usize| {
        let mut real = timed.iter().find(|real| real.simple_name() == name).unwrap().clone();
        real.names.truncate(count);
        real
    };
    write("names.rs", &RealEnum::of_every_size());
    write_codes();
    write("fields.rs", &[first("NvtxColor", 9), first("ConfVars", 876)]);
    write(
        "collections.rs",
        &[first("NvtxColor", 9), first("UnicodeScript", 64), first("CipherSuite", 338)],
    );
}

/// Each constant is `IDENTIFIER code`.
fn write_codes() {
    let scattered = |count: usize| (0..count).map(|number| number * 7919 % 100_003).collect();
    let statuses = [
        100..=103,
        200..=208,
        226..=226,
        300..=308,
        400..=418,
        421..=426,
        428..=429,
        431..=431,
        451..=451,
        500..=508,
        510..=511,
    ];
    let samples: [(&str, Vec<usize>); 4] = [
        ("scattered", scattered(4)),
        ("scattered", scattered(340)),
        ("HTTP statuses", statuses.into_iter().flatten().collect()),
        ("dense", (0..120).collect()),
    ];
    let sample = |(label, codes): (&str, Vec<usize>)| {
        let constants: String = codes.iter().map(|code| format!(" V{code} {code}")).collect();
        format!("sample!(\"{} {label}\":{constants});\n", codes.len())
    };
    save("codes.rs", &samples.map(sample).concat());
}

/// Each constant is `IDENTIFIER "name" code`, with codes that are distinct and scattered.
fn write(file: &str, enums: &[RealEnum]) {
    let mut source = String::new();
    for real in enums {
        source += &format!("sample!(\"{} of `{}`\":", real.names.len(), real.simple_name());
        for (ordinal, name) in real.names.iter().enumerate() {
            source += &format!(" V{ordinal} {name:?} {}", ordinal * 7919 % 100_003);
        }
        source += ");\n";
    }
    save(file, &source);
}

fn save(file: &str, source: &str) {
    let path = PathBuf::from(env::var_os("OUT_DIR").unwrap()).join(file);
    fs::write(path, format!("for _ in 0..java_enum_benches::PASSES {{ {source} }}")).unwrap();
}
