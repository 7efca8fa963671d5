//! From a wire code to a constant, beside the `match` that one would write.

use java_enum::JavaEnum;
use java_enum_benches::{OURS, Results, inputs, score};

fn main() {
    let mut results = Results::from_args();

    macro_rules! sample {
        ($label:literal: $($variant:ident $code:tt)*) => {{
            #[derive(Clone, Copy, JavaEnum)]
            #[java(fields(code: i32), lookup(from_code = code))]
            enum Ours { $(#[java(args($code))] $variant),* }

            let codes = &inputs::shuffled(&[$($code),*]);
            results
                .race("look-up by integer", $label)
                .enter(OURS, codes, |&code| score!(Ours::from_code(code)))
                .enter("match", codes, |code| {
                    score!(match code { $($code => Some(Ours::$variant),)* _ => None })
                });
        }};
    }

    include!(concat!(env!("OUT_DIR"), "/codes.rs"));
    results.print();
}
