use java_enum::JavaEnum;

#[derive(Clone, Copy, JavaEnum)]
#[java(fields(code: i32), mirror_fields)]
enum WithoutMirrors {}

#[derive(Clone, Copy, JavaEnum)]
#[java(mirrors = "java/Plan.java", mirror_fields)]
enum Plan {
    #[java(mirror_fields)]
    FREE,
}

#[derive(Clone, Copy, JavaEnum)]
#[java(mirrors = env!("JAVA_ENUM_UNSET"), fields(code: i32), mirror_fields(code, code, cod, a = b))]
enum Unset {}

#[derive(Clone, Copy, JavaEnum)]
#[java(mirrors = concat!("java/", file!()))]
enum OtherMacro {}

fn main() {}
