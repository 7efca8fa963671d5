use java_enum::JavaEnum;

#[derive(Clone, Copy, JavaEnum)]
#[java(fields(mass: f64), lookup(from_mass = mass), serde = mass)]
enum Planet {
    #[java(args(5.976e24))]
    Earth,
}

fn main() {}
