use java_enum::JavaEnum;

#[derive(Clone, Copy, JavaEnum)]
#[java(fields(rank: u8 = 0, size: u8))]
enum Shirt {
    #[java(args(1))]
    Small,
}

fn main() {}
