//! Enums with each shape of table, against a search through their names.
//!
//! With debug assertions, `value_of` doesn't use a small enum's table. A look-up by `name` always
//! does, and its table is the same.

use java_enum::JavaEnum;

/// Each name, and what is one byte away from it, shorter, longer, or in another case.
fn texts_near(names: &[&str]) -> Vec<String> {
    let mut texts = Vec::new();
    for name in names {
        texts.extend([name.to_string(), name.to_lowercase(), name.repeat(2), format!("{name}\0")]);
        for at in 0..name.len() {
            let (before, after) = name.split_at(at);
            texts.push(before.to_owned());
            texts.push(format!("{before}{}", &after[1..]));
            texts.push(format!("{before}{}{after}", &after[..1]));
            texts.push(format!("{before}\x7f{}", &after[1..]));
        }
    }
    texts
}

macro_rules! test {
    ($test:ident: $($name:ident)*) => {
        #[test]
        fn $test() {
            #[allow(non_camel_case_types, clippy::upper_case_acronyms)]
            #[derive(Clone, Copy, JavaEnum)]
            #[java(ignore_case, lookup(from_name = name))]
            enum Sample { $($name),* }

            let names = [$(stringify!($name)),*];
            for text in texts_near(&names) {
                let exact = names.iter().position(|name| *name == text);
                assert_eq!(Sample::from_name(&text).map(Sample::ordinal), exact, "{text:?}");
                assert_eq!(Sample::value_of(&text).map(Sample::ordinal).ok(), exact, "{text:?}");

                let loose = names.iter().position(|name| name.eq_ignore_ascii_case(&text));
                assert_eq!(text.parse().map(Sample::ordinal).ok(), loose, "{text:?}");
            }
        }
    };
}

test!(one_name: INSTANCE);
test!(words_of_one_byte: I M A F D C V);
test!(words_of_two_bytes: NFD NFC NFKD NFKC);
test!(words_of_four_bytes: OPEN OPENOPEN BASIC FILE_MANAGER INFO OPERAND);
test!(words_of_eight_bytes: RETAIN_CLASS_REFERENCE SHOW_REFLECT_FRAMES SHOW_HIDDEN_FRAMES);
test!(told_apart_by_length: AAAA AAAAA AAAAAAA);
test!(told_apart_in_the_middle: LEVEL_OF_A_CACHE_IN_USE LEVEL_OF_B_CACHE_IN_USE);
test!(two_bands: OK NOT_FOUND NOT_MODIFIED UNAUTHORIZED INTERNAL_SERVER_ERROR);
test!(two_bands_and_an_outlier:
    X GATEWAY_TIMEOUT REQUEST_TIMEOUT
    A_NAME_THAT_IS_LONGER_THAN_THE_SIXTY_FOUR_BYTES_THAT_EIGHT_WORDS_HOLD
);
test!(buckets: C0 C1 C2 C3 C4 C5 C6 C7 C8 C9 C10 C11 C12 C13 C14 C15 C16 C17);
test!(ordinals_in_the_rows:
    A0 A1 A2 A3 A4 A5 A6 A7 A8 A9 B0 B1 B2 B3 B4 B5 B6 B7 B8 B9 C0 C1 C2 C3 C4 C5 C6 C7 C8 C9 D0 D1
    D2 D3 D4 D5 D6 D7 D8 D9 E0 E1 E2 E3 E4 E5 E6 E7 E8 E9 F0 F1 F2 F3 F4 F5 F6 F7 F8 F9 G0 G1 G2 G3
    G4 G5 G6 G7 G8 G9 H0 H1 H2 H3 H4 H5 H6 H7 H8 H9 I0 I1 I2 I3 I4 I5 I6 I7 I8 I9 J0 J1 J2 J3 J4 J5
    J6 J7 J8 J9 K0 K1 K2 K3 K4 K5 K6 K7 K8 K9 L0 L1 L2 L3 L4 L5 L6 L7 L8 L9 M0 M1 M2 M3 M4 M5 M6 M7
    M8 M9
    NOT_FOUND INTERNAL_SERVER_ERROR
);

#[test]
fn a_table_can_be_read_in_a_const() {
    #[derive(Clone, Copy, Debug, PartialEq, JavaEnum)]
    #[java(lookup(from_name = name))]
    enum Status {
        Ok,
        InternalServerError,
    }

    let found = const { [Status::from_name("Ok"), Status::from_name("InternalServerErrors")] };
    assert_eq!(found, [Some(Status::Ok), None]);
}
