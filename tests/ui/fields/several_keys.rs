use java_enum::JavaEnum;

#[derive(Clone, Copy, JavaEnum)]
#[java(fields(codes: &'static [i32], port: Option<u16>, weights: &'static [f64]))]
#[java(lookup(from_code = codes), lookup(from_port = port), lookup(from_weight = weights))]
#[java(serde = port)]
enum Link {
    #[java(args(&[0, 2], None, &[]))]
    Plain,
    #[java(args(&[1, 2], None, &[]))]
    Secure,
}

fn main() {}
