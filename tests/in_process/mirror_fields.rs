//! Ports whose values are Java's compile. `tests/ui` has the ones that don't.

use java_enum::JavaEnum;

#[derive(Clone, Copy, Debug, PartialEq, JavaEnum)]
#[java(class = "cases.Known$Family", mirrors = "tests/java", rename_all = "UPPERCASE")]
enum Family {
    Client,
    Server,
}

/// Each type of the table, once as literals and once computed.
macro_rules! every_type {
    ($name:ident: $($first:tt)*) => {
        #[derive(Clone, Copy, JavaEnum)]
        #[java(class = "cases.Known$EveryType", mirrors = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/java"))]
        #[java(rename_all = "UPPERCASE", mirror_fields, fields(
            small: u8, wide: i128, boxed: Option<u32>, letter: char, unit: u16, flag: bool, single: f32, precise: f64,
            text: Option<&'static str>, grid: &'static [&'static [i32]], families: Option<&'static [Option<Family>]>,
        ))]
        enum $name {
            #[java(args($($first)*))]
            Full,
            #[java(args(0, 0, None, '\0', 0, false, f32::NAN, 0.0, None, &[], None))]
            Empty,
            #[java(args(9, 9, None, '9', 9, true, 9.0, 9.0, None, &[], None), mirror_fields = false)]
            Unchecked,
        }
    };
}

every_type!(Literals: 255, -5, Some(0xff00_ff00), 'é', 0xd800, true, 0.1, -0.0, Some("a\n"), &[&[1], &[]], Some(&[Some(Family::Server), None]));
every_type!(Computed: u8::MAX, 0 - 5, Some(0xff00 * 0x10001), ('é'), 0xd8 << 8, 1 < 2, 1.0 / 10.0, 0.0 * -2.0, Some(concat!("a", "\n")), &[&[2 - 1], &[]], Some(&[Some(Family::Server), None]));

#[test]
fn literal_and_computed_values_are_both_javas() {
    assert_eq!(
        (Literals::Full.boxed(), Computed::Full.boxed()),
        (Some(0xff00_ff00), Some(0xff00_ff00))
    );
    assert_eq!(
        (Literals::Full.families(), Computed::Unchecked.small()),
        (Computed::Full.families(), 9)
    );
}
