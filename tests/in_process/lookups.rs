//! Look-ups of every shape, against a search through `values()`.

use java_enum::JavaEnum;

/// One enum for each way of writing the same keys: all literal, some computed, and all computed.
macro_rules! each_spelling {
    ($check:ident, $ty:ty, [$($option:tt)*], $($variant:ident($literal:expr))*; $($last:ident($repeated:expr))*) => {{
        const fn computed(value: $ty) -> $ty { value }
        #[derive(Clone, Copy, Debug, PartialEq, JavaEnum)]
        #[java(fields(key: $ty), lookup(find = key, $($option)*))]
        enum Literal { $(#[java(args($literal))] $variant,)* $(#[java(args($repeated))] $last,)* }
        #[derive(Clone, Copy, Debug, PartialEq, JavaEnum)]
        #[java(fields(key: $ty), lookup(find = key, $($option)*))]
        enum Mixed { $(#[java(args($literal))] $variant,)* $(#[java(args(computed($repeated)))] $last,)* }
        #[derive(Clone, Copy, Debug, PartialEq, JavaEnum)]
        #[java(fields(key: $ty), lookup(find = key, $($option)*))]
        enum Computed { $(#[java(args(computed($literal)))] $variant,)* $(#[java(args(computed($repeated)))] $last,)* }
        $check!(Literal);
        $check!(Mixed);
        $check!(Computed);
    }};
}

#[test]
fn scattered_integers_are_found_among_all_others() {
    macro_rules! check {
        ($name:ident) => {
            const _: () = assert!($name::find(404).is_some());
            for key in i16::MIN..=i16::MAX {
                assert_eq!(
                    $name::find(key),
                    $name::values().iter().copied().find(|own| own.key() == key)
                );
            }
        };
    }
    each_spelling!(check, i16, [], A(-32768) B(-1) C(200) D(404) E(32767); F(7));
    each_spelling!(check, i16, [prefer = first], A(0) B(9) C(81) D(729) E(6561) F(-9) G(-81) H(-729) I(1) J(2) K(3) L(404) M(500) N(600); O(9) P(8));
}

#[test]
fn a_slice_is_found_by_any_of_its_elements() {
    macro_rules! check {
        ($name:ident) => {
            for key in -5..2000 {
                assert_eq!(
                    $name::find(key),
                    $name::values().iter().copied().rfind(|own| own.key().contains(&key))
                );
            }
        };
    }
    each_spelling!(check, &'static [i64], [], A(&[0, 2, 2]) B(&[]) C(&[-1, 1000]); D(&[3, 3]) E(&[]));
    each_spelling!(check, &'static [i64], [prefer = last], A(&[0, 2]) B(&[2, 5]); C(&[0, 9]) D(&[9]));
    each_spelling!(check, &'static [i64], [], A(&[]); B(&[]));
}

#[test]
fn an_option_is_found_by_its_content() {
    macro_rules! check {
        ($name:ident) => {
            for key in '\0'..='\u{300}' {
                assert_eq!(
                    $name::find(key),
                    $name::values().iter().copied().find(|own| own.key() == Some(key))
                );
            }
        };
    }
    each_spelling!(check, Option<char>, [], A(Some('a')) B(None) C(Some('é')) D(Some('0')) E(Some('\u{200}')); F(None) G(Some('z')));
}

#[test]
fn texts_of_every_length_are_told_apart() {
    macro_rules! check {
        ($name:ident) => {
            let longest = "Content-Security-Policy";
            let prefixes = (0..=longest.len()).flat_map(|len| {
                [
                    longest[..len].to_owned(),
                    longest[..len].to_uppercase(),
                    format!("{}\0", &longest[..len]),
                ]
            });
            for key in prefixes {
                let has_key =
                    |own: &$name| own.key().iter().any(|own| own.eq_ignore_ascii_case(&key));
                assert_eq!(
                    $name::find(&key),
                    $name::values().iter().copied().find(has_key),
                    "{key:?}"
                );
            }
        };
    }
    each_spelling!(check, &'static [&'static str], [ignore_case],
        A(&["C", "con", "CON"]) B(&["Content"]); C(&["", "Co", "Conte", "Content-", "content-security-policy"]));
}
