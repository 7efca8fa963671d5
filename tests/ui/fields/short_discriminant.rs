use java_enum::JavaEnum;

#[derive(Clone, Copy, JavaEnum)]
#[java(discriminant(code: u8))]
enum TooLarge { A = 255, B }

#[derive(Clone, Copy, JavaEnum)]
#[java(discriminant(code: f32))]
enum NoInteger { A }

#[derive(Clone, Copy, JavaEnum)]
#[java(discriminant(u8), serde = code)]
enum NoName { A }

#[derive(Clone, Copy, JavaEnum)]
#[java(discriminant(code: u8 = 1))]
enum WithDefault { A }

#[derive(Clone, Copy, JavaEnum)]
#[java(discriminant(ordinal: u8))]
enum Reserved { A }

#[derive(Clone, Copy, JavaEnum)]
#[java(discriminant(code: u8, label: &'static str), display = label)]
enum TwoFields { #[java(args("a"))] A }

#[derive(Clone, Copy, JavaEnum)]
#[java(discriminant(code: u8, default = A))]
enum UnknownOption { A }

#[derive(Clone, Copy, JavaEnum)]
#[java(discriminant(code: u8, or = B))]
enum UnknownConstant { A }

#[derive(Clone, Copy, JavaEnum)]
#[java(fields(code: u8), discriminant(code: u8))]
enum FieldAgain { A }

#[derive(Clone, Copy, JavaEnum)]
#[java(discriminant(code: u8), lookup(from_code = code))]
enum LookupAgain { A }

#[derive(Clone, Copy, JavaEnum)]
#[java(discriminant(code: u8), convert(code))]
enum ConvertAgain { A }

pub fn user() -> Option<u8> {
    Some(TooLarge::try_from(1).ok()?.code() + TwoFields::from_code(1)?.code())
}

fn main() {}
