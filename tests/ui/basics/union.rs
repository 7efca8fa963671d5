use java_enum::JavaEnum;

#[derive(Clone, Copy, JavaEnum)]
union Bits {
    int: i32,
    float: f32,
}

fn main() {}
