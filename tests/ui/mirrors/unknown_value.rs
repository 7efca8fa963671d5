use java_enum::JavaEnum;

#[derive(Clone, Copy, JavaEnum)]
#[java(class = "com.acme.Wire$Clock", mirrors = "java/Wire.java")]
#[java(fields(ticks: i64), mirror_fields)]
enum Clock {
    #[java(args(1))]
    FIXED,
    #[java(args(0))]
    NOW,
}

fn main() {}
