use java_enum::JavaEnum;

#[derive(Clone, Copy, JavaEnum)]
#[java(crate = "java_enum", display = "false")]
enum Level {
    A,
}

impl std::fmt::Display for Level {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(self.name())
    }
}

fn main() {}
