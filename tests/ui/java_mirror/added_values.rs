#[derive(java_enum::JavaMirror)]
#[java(mirrors = "java/Codec.java", mirror_fields(id), lookup(from_label = "label"))]
enum Codec {
    Snappy,
    Gzip(u32),
    Zstd { level: u8 },
}

fn main() {}
