//! `discriminant`, and the ordinals of enums that have discriminants.

use java_enum::JavaEnum;

/// The compiler's own cast is the model.
macro_rules! agrees_with_a_cast {
    ($test:ident: $ty:ident, $($variant:ident $(= $value:expr)?),*) => {
        #[test]
        fn $test() {
            #[derive(Clone, Copy, Debug, PartialEq, JavaEnum)]
            #[java(fields(code: $ty), discriminant = code, lookup(from_code = code))]
            #[repr($ty)]
            enum Sample { $($variant $(= $value)?),* }

            for (ordinal, constant) in [$(Sample::$variant),*].into_iter().enumerate() {
                assert_eq!(constant.ordinal(), ordinal);
                assert_eq!(constant.code(), constant as $ty);
                assert_eq!(Sample::from_code(constant as $ty), Some(constant));
            }
            assert_eq!(Sample::from_code(99), None);
        }
    };
}

agrees_with_a_cast!(implied: u8, A, B, C);
agrees_with_a_cast!(shifted: i16, A = -1, B, C);
agrees_with_a_cast!(shuffled: i8, A = 127, B = -128, C, D = 0);
agrees_with_a_cast!(sparse: i32, A = 100_000, B = -7, C, D = 2_147_483_647, E = 404);
agrees_with_a_cast!(same_low_half: i64, A = 1, B = 4_294_967_297, C = 8_589_934_593);
agrees_with_a_cast!(extreme: i64, A = 9_223_372_036_854_775_807, B = -9_223_372_036_854_775_808);
agrees_with_a_cast!(unsigned: u64, A = 18_446_744_073_709_551_615, B = 0);
agrees_with_a_cast!(computed: u16, A = 1 << 9, B, C = 3);

#[test]
fn the_discriminant_is_left_out_of_args() {
    #[derive(Clone, Copy, JavaEnum)]
    #[java(fields(before: char, code: u8, after: bool), discriminant = code, display = code)]
    enum Sample {
        #[java(args('a', true))]
        A = 2 + 5,
    }

    assert_eq!((Sample::A.before(), Sample::A.code(), Sample::A.after()), ('a', 7, true));
    assert_eq!(Sample::A.to_string(), "7");
}
