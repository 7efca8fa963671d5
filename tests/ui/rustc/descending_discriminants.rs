use java_enum::JavaEnum;

#[derive(Clone, Copy, PartialEq, PartialOrd, JavaEnum)]
enum Level {
    L = 1,
    M = 0,
}

#[derive(Clone, Copy, PartialEq, PartialOrd, JavaEnum)]
#[repr(u128)]
enum Wide {
    Top = u128::MAX,
    Bottom = 0,
}

#[derive(Clone, Copy, PartialEq, PartialOrd, JavaEnum)]
#[java(rename_all = "LOUD")]
enum TwoMistakes {
    A = 5,
    B,
    C = -1,
}

fn main() {}
