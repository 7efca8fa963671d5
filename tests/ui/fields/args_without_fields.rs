use java_enum::JavaEnum;

#[derive(Clone, Copy, JavaEnum)]
enum Status {
    #[java(args(200))]
    Ok,
    #[java(args(302))]
    Found,
}

fn main() {}
