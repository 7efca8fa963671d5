use java_enum::JavaEnum;

#[derive(Clone, Copy, JavaEnum)]
#[java(fields(code: i32))]
#[java(fields(reason: &'static str))]
enum Status {
    #[java(args(200, "OK"))]
    Ok,
}

fn main() {}
