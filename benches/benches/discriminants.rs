//! An enum whose codes are its discriminants, beside the same enum with `args`, num_enum and strum.

use std::hint::black_box;

use java_enum::{EnumSet, JavaEnum};
use java_enum_benches::{OURS, Results, inputs};

fn insert_all<E: JavaEnum>(constants: &[E]) -> usize {
    let mut set = EnumSet::new();
    for &constant in black_box(constants) {
        set.insert(constant);
    }
    set.len()
}

/// All the names of a sample may be equally long, so the compiler would know their length.
fn last_byte(name: &str) -> usize {
    name.bytes().next_back().map_or(0, usize::from)
}

fn main() {
    let mut results = Results::default();

    macro_rules! sample {
        ($label:literal: $($variant:ident $code:tt)*) => {{
            #[derive(Clone, Copy, JavaEnum)]
            #[java(fields(code: i32), discriminant = code, lookup(from_code = code), convert(code))]
            enum Ours { $($variant = $code),* }

            #[derive(Clone, Copy, JavaEnum)]
            #[java(fields(code: i32))]
            enum WithArgs { $(#[java(args($code))] $variant),* }

            #[derive(Clone, Copy, num_enum::TryFromPrimitive, strum::FromRepr)]
            #[repr(i32)]
            enum Peer { $($variant = $code),* }

            let codes = &inputs::shuffled(&[$($code),*]);
            let ours = &inputs::shuffled(Ours::values());
            let with_args = &inputs::shuffled(WithArgs::values());
            results
                .race("`ordinal`", $label)
                .enter(OURS, ours, |constant| constant.ordinal())
                .enter("Ours, with `args`", with_args, |constant| constant.ordinal());
            results
                .race("`name`", $label)
                .enter(OURS, ours, |constant| last_byte(constant.name()))
                .enter("Ours, with `args`", with_args, |constant| last_byte(constant.name()));
            results
                .race("`EnumSet::insert`", $label)
                .enter_batch(OURS, ours.len(), &mut || insert_all(ours))
                .enter_batch("Ours, with `args`", ours.len(), &mut || insert_all(with_args));
            results
                .race("`try_from`", $label)
                .enter(OURS, codes, |&code| Ours::try_from(code).map_or(0, |found| found.code() as usize))
                .enter("num_enum", codes, |&code| Peer::try_from(code).map_or(0, |found| found as usize));
            results
                .race("`from_code`", $label)
                .enter(OURS, codes, |&code| Ours::from_code(code).map_or(0, |found| found as usize))
                .enter("strum", codes, |&code| Peer::from_repr(code).map_or(0, |found| found as usize));
        }};
    }

    include!(concat!(env!("OUT_DIR"), "/codes.rs"));
    results.print_each();
}
