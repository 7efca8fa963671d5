#![allow(non_camel_case_types)]

use java_enum::JavaEnum;

#[derive(Clone, Copy, JavaEnum)]
#[java(class = "com.acme.Wire$Errors", mirrors = "java/Wire.java")]
#[java(fields(code: u8, message: &'static str, retries: &'static [i32]))]
#[java(mirror_fields(code, message = "defaultMessage", retries))]
enum Errors {
    #[java(args(0, "", &[1]))]
    NONE,
    #[java(args(77, "Timed out!", &[]))]
    TIMED_OUT,
    #[java(args(3, "Denied.", &[3]))]
    DENIED,
}

fn main() {}
