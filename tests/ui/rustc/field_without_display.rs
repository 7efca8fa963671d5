use java_enum::JavaEnum;

#[derive(Clone, Copy, JavaEnum)]
#[java(fields(codes: &'static [i32]), display = codes)]
enum Status {
    #[java(args(&[200]))]
    Ok,
}

fn main() {}
