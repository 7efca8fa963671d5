//! From a wire code to a constant, beside the `match` that one would write.

use java_enum::JavaEnum;
use java_enum_benches::{OURS, Results, inputs, score};

fn main() {
    let mut results = Results::default();

    macro_rules! sample {
        ($label:literal: $($variant:ident $code:tt)*) => {{
            #[derive(Clone, Copy, JavaEnum)]
            #[java(fields(code: i32), lookup(from_code = code))]
            enum Ours { $(#[java(args($code))] $variant),* }

            #[derive(Clone, Copy, JavaEnum)]
            #[java(fields(code: i32), lookup(from_code = code), lookup(for_code = code, or = Other))]
            enum Open { $(#[java(args($code))] $variant,)* #[java(args(-1))] Other }

            let codes = &inputs::shuffled(&[$($code),*]);
            let skewed = &inputs::skewed(&[$($code),*], 90);
            for (task, codes) in [("Look-up, shuffled", codes), ("Look-up, 90% one code", skewed)] {
                results
                    .race(task, $label)
                    .enter(OURS, codes, |&code| score!(Ours::from_code(code)))
                    .enter("`match`", codes, |code| {
                        score!(match code { $($code => Some(Ours::$variant),)* _ => None })
                    });
            }
            results
                .race("Look-up with `or`", $label)
                .enter(OURS, codes, |&code| Open::for_code(code) as usize)
                .enter("Ours, without", codes, |&code| Open::from_code(code).unwrap_or(Open::Other) as usize);
        }};
    }

    include!(concat!(env!("OUT_DIR"), "/codes.rs"));
    results.print_each();
}
