#[derive(java_enum::JavaMirror)]
#[java(mirror_order = false)]
enum Api {
    Fetch,
}

fn main() {}
