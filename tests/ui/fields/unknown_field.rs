use java_enum::JavaEnum;

#[derive(Clone, Copy, JavaEnum)]
#[java(fields(code: i32, reason: &'static str), lookup(from_code = cod), display = reasons)]
enum Status {
    #[java(args(200, "OK"))]
    Ok,
}

#[derive(Clone, Copy, JavaEnum)]
#[java(serde = id, display = ordinal)]
enum Plain {
    A,
}

fn main() {}
