// Versions of rustc align line numbers of two widths differently, so all here have two digits.

macro_rules! mirror {
    ($item:item) => {
        #[derive(java_enum::JavaMirror)]
        #[java(mirrors = "java/Creators.java")]
        $item
    };
}

macro_rules! declare {
    ($(#[$attribute:meta])* $name:ident) => {
        $(#[$attribute])*
        enum $name { Low }
    };
}

declare! {
    #[derive(java_enum::JavaMirror)]
    #[java(mirrors = "java/Creators.java")]
    AnyCase
}

mirror! {
    enum Labelled { Ok }
}

fn main() {}
