use java_enum::JavaEnum;

#[derive(Clone, Copy, JavaEnum)]
#[java(class = "Billing$Tier", rename_all = "UPPERCASE", mirrors = "java/Billing.java")]
#[java(serde, mirror_json = "jackson")]
enum Stale {
    #[java(serde_name = "free")]
    Free,
    Pro,
}

#[derive(Clone, Copy, JavaEnum)]
#[java(class = "Billing$Custom", rename_all = "UPPERCASE", mirrors = "java/Billing.java")]
#[java(serde, mirror_json = "jackson")]
enum Custom {
    A,
}

#[derive(Clone, Copy, JavaEnum)]
#[java(class = "Billing$Custom", rename_all = "UPPERCASE", mirrors = "java/Billing.java")]
#[java(serde, mirror_json = "moshi")]
enum OtherLibrary {
    A,
}

#[derive(Clone, Copy, JavaEnum)]
#[java(class = "Billing$Custom", rename_all = "UPPERCASE", mirrors = "java/Billing.java")]
#[java(mirror_json = "gson")]
enum NoSerde {
    A,
}

fn main() {}
