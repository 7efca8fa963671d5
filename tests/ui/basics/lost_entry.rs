use java_enum::JavaEnum;

// An unknown key may stand for one that seems absent, so nothing else complains of that absence.

#[derive(Clone, Copy, JavaEnum)]
#[java(constructor(code: i32), display = code, mirrors = "java/Order.java")]
enum LostFieldsOrClass {
    #[java(args(1))]
    A,
}

#[derive(Clone, Copy, JavaEnum)]
#[java(fields(code: i32), reverse(from_code = code), serde = code)]
enum LostLookup {
    #[java(values(1))]
    LostArgs,
}

#[derive(Clone, Copy, JavaEnum)]
#[java(class = "com.acme.Order$Line$State", mirrors = "java/Order.java", casing = "UPPERCASE")]
enum LostRule {
    Open,
    Closed,
}

#[derive(Clone, Copy, JavaEnum)]
#[java(class = "com.acme.Order$Line$State", mirrors = "java/Order.java")]
enum LostName {
    OPEN,
    #[java(serialize = "CLOSED")]
    Shut,
}

fn main() {}
