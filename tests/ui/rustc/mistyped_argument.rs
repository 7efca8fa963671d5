use java_enum::JavaEnum;

#[derive(Clone, Copy, JavaEnum)]
#[java(fields(code: i32, reason: &'static str), lookup(from_code = code), lookup(from_reason = reason))]
enum Status {
    #[java(args(200, "OK"))]
    Ok,
    #[java(args("302", Some("Found")))]
    Found,
}

#[derive(Clone, Copy, JavaEnum)]
#[java(fields(mass: f64))]
enum Planet {
    #[java(args(5.976e24))]
    Earth,
    #[java(args(1))]
    Mars,
}

fn main() {}
