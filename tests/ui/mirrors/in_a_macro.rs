macro_rules! declare {
    ($(#[$attribute:meta])* $name:ident) => {
        $(#[$attribute])*
        enum $name { Low }
    };
}

macro_rules! mirror {
    ($item:item) => {
        #[derive(java_enum::JavaMirror)]
        #[java(mirrors = "java/Creators.java")]
        $item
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
