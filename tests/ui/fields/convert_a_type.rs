use java_enum::JavaEnum;

#[derive(Clone, Copy, JavaEnum)]
#[java(convert(u8))]
enum Opcode {
    Ping = 9,
}

fn main() {}
