use java_enum::JavaEnum;

#[derive(Clone, Copy, JavaEnum)]
#[java(lookup(at = ordinal, or = Unknwon))]
enum Typo {
    Unknown,
}

#[derive(Clone, Copy, JavaEnum)]
#[java(lookup(at = ordinal, or = Self::Unknown))]
enum Path {
    Unknown,
}

fn main() {
    let _: (Typo, Path) = (Typo::at(1), Path::at(1));
}
