use java_enum::JavaEnum;

#[derive(Clone, Copy, JavaEnum)]
#[java(fields(code: i32))]
enum Status {
    #[java(args(new Code(1)))]
    Ok,
    #[java(args = 302)]
    Found,
}

fn main() {}
