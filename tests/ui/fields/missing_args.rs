use java_enum::JavaEnum;

#[derive(Clone, Copy, JavaEnum)]
#[java(fields(code: i32, reason: &'static str))]
enum Status {
    #[java(args(200))]
    Ok,
    Found,
}

fn main() {}
