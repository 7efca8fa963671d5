use java_enum::JavaEnum;

#[derive(Clone, Copy, JavaEnum)]
#[java(class = "com.acme.Wire$Clock", mirrors = "java/Wire.java")]
#[java(fields(cost: i64, max_size: i64, length: i64, ticks: f64))]
#[java(mirror_fields(cost, max_size, length = "size", ticks))]
enum Clock {
    #[java(args(0, 0, 0, 1.0))]
    FIXED,
    #[java(args(0, 0, 0, 0.0))]
    NOW,
}

fn main() {}
