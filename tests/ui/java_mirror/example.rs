#[derive(java_enum::JavaMirror)]
#[java(mirrors = "java/Codec.java")]
enum Codec {
    Snappy,
    #[java(example)]
    Gzip(u32),
    Zstd,
    Lz4Raw,
}

#[derive(Clone, Copy, java_enum::JavaEnum)]
enum Plain {
    #[java(example = Self::A)]
    A,
}

fn main() {}
