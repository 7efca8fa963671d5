//! `convert`

use java_enum::JavaEnum;

#[derive(Clone, Copy, Debug, PartialEq, JavaEnum)]
#[java(class = "com.acme.Http$Status")]
#[java(fields(code: u16, marks: &'static [char], legacy: Option<i64> = None))]
#[java(lookup(from_code = code, or = Error), lookup(from_mark = marks), lookup(from_legacy = legacy))]
#[java(convert(code, marks, legacy), convert(name, ordinal))]
enum Status {
    #[java(args(200, &['+', 'y'], Some(-1)))]
    Fine,
    #[java(args(500, &[]), alias = "Broken")]
    Error,
}

#[test]
fn a_constant_converts_to_its_values() {
    assert_eq!(u16::from(Status::Error), 500);
    assert_eq!(usize::from(Status::Error), 1);
    assert_eq!(<&'static str>::from(Status::Fine), "Fine");
    assert_eq!(Status::Fine.as_ref(), "Fine");
}

#[test]
fn each_kind_of_key_converts_to_its_constant() {
    assert_eq!(Status::try_from(200_u16), Ok(Status::Fine));
    assert_eq!(Status::try_from('y'), Ok(Status::Fine));
    assert_eq!(Status::try_from(-1_i64), Ok(Status::Fine));
    assert_eq!(Status::try_from(1_usize), Ok(Status::Error));
    assert_eq!(Status::try_from("Broken"), Ok(Status::Error));
}

#[test]
fn the_error_names_the_class_the_field_and_the_key_even_with_or() {
    let errors = [
        (Status::try_from(7_u16), "code 7"),
        (Status::try_from('\n'), r#"marks "\n""#),
        (Status::try_from(i64::MIN), "legacy -9223372036854775808"),
        (Status::try_from(2_usize), "ordinal 2"),
    ];
    for (result, key) in errors {
        assert_eq!(
            result.unwrap_err().to_string(),
            format!("No enum constant com.acme.Http.Status with {key}")
        );
    }
}
