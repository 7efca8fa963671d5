#![allow(non_camel_case_types)]

use java_enum::JavaEnum;

#[derive(Clone, Copy, JavaEnum)]
enum Family {
    CLIENT,
    SERVER,
}

#[derive(Clone, Copy, JavaEnum)]
enum Unit {
    SECOND,
}

#[derive(Clone, Copy, JavaEnum)]
#[java(class = "com.acme.Wire$Errors", mirrors = "java/Wire.java")]
#[java(fields(code: i16, family: Family), mirror_fields)]
enum Errors {
    #[java(args(0, Family::CLIENT))]
    NONE,
    #[java(args(7, Family::CLIENT))]
    TIMED_OUT,
    #[java(args(256 + 4, Family::CLIENT))]
    DENIED,
}

#[derive(Clone, Copy, JavaEnum)]
#[java(class = "com.acme.Wire$Clock", mirrors = "java/Wire.java")]
#[java(fields(unit: Unit), mirror_fields)]
enum Clock {
    #[java(args(Unit::SECOND))]
    FIXED,
    #[java(args(Unit::SECOND))]
    NOW,
}

fn main() {}
