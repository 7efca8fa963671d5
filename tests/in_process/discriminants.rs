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

#[test]
fn one_key_gives_a_field_a_lookup_and_conversions() {
    #[derive(Clone, Copy, Debug, PartialEq, JavaEnum)]
    #[java(discriminant(code: u16))]
    enum Status {
        Ok = 200,
        Moved = 301,
        Found,
    }

    const FOUND: Option<Status> = Status::from_code(302);
    assert_eq!(FOUND, Some(Status::Found));
    assert_eq!((Status::Moved.code(), Status::Moved.ordinal()), (301, 1));
    assert_eq!(u16::from(Status::Ok), 200);
    assert_eq!(Status::try_from(301), Ok(Status::Moved));
    let error = Status::try_from(7).unwrap_err();
    assert_eq!(error.to_string(), "No enum constant Status with code 7");
}

#[test]
fn the_one_key_takes_options_and_goes_beside_the_others() {
    #[derive(Clone, Copy, Debug, PartialEq, JavaEnum)]
    #[java(serde = r#type, fields(label: &'static str, is_known: bool = true))]
    #[java(lookup(exactly = r#type), convert(name))]
    #[java(discriminant(
        /// The first byte of a frame.
        pub r#type: i8,
        or = Unknown,
    ))]
    enum Frame {
        #[java(args("?", false))]
        Unknown = -1,
        #[java(args("data"))]
        Data = 4,
    }

    assert_eq!((Frame::from_type(9), Frame::exactly(9)), (Frame::Unknown, None));
    assert!(Frame::try_from(9_i8).is_err());
    assert_eq!((Frame::Data.label(), Frame::Data.is_known()), ("data", true));
    assert_eq!(serde_json::to_string(&Frame::Data).unwrap(), "4");
}
