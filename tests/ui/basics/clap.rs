use java_enum::JavaEnum;

#[derive(Clone, Copy, JavaEnum)]
enum NoClap { #[java(clap = false)] A }

#[derive(Clone, Copy, JavaEnum)]
#[java(clap)]
enum Bare { #[java(clap)] A }

#[derive(Clone, Copy, JavaEnum)]
#[java(clap = false)]
enum OnTheEnum { A }

pub fn user() -> usize {
    <Bare as clap::ValueEnum>::value_variants().len()
}

fn main() {}
