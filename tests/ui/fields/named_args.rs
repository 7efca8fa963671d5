use java_enum::JavaEnum;

#[derive(Clone, Copy, JavaEnum)]
#[java(fields(size: u8, rank: u8 = 0))]
enum Mistaken {
    #[java(args(1, rnak = 2))]
    Unknown,
    #[java(args(1, size = 2))]
    Twice,
    #[java(args(rank = 2, 1))]
    OutOfOrder,
    #[java(args(rank = 2))]
    Lacking,
}

fn main() {}
