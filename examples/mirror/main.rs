//! Decodes codes from Java. Edit a code or add a constant in `Order.java`, and this no longer builds.

use java_enum::JavaEnum;

#[derive(Clone, Copy, JavaEnum)]
#[java(class = "com.acme.Order$State", rename_all = "SCREAMING_SNAKE_CASE")]
#[java(fields(code: i32), lookup(from_code = code))]
#[java(mirrors = "examples/mirror/Order.java", mirror_fields)]
enum State {
    #[java(args(10))]
    New,
    #[java(args(20))]
    Paid,
    #[java(args(30))]
    Shipped,
}

fn main() {
    println!("{} matches Order.java", State::declaring_class().name());
    for code in [10, 20, 30, 40] {
        println!("code {code}: {}", State::from_code(code).map_or("no such state", State::name));
    }
}
