use java_enum::JavaEnum;

#[derive(Clone, Copy, JavaEnum)]
#[java(fields(name: &'static str, code: i32), lookup(code = code), lookup(value_of = name))]
enum Status {
    #[java(args("OK", 200))]
    Ok,
}

#[derive(Clone, Copy, JavaEnum)]
#[java(fields(code: i32), lookup(of = code))]
#[allow(non_camel_case_types)]
enum Word {
    #[java(args(1))]
    of,
}

fn main() {}
