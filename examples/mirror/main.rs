//! Decodes ordinals from Java. Add a constant to `Order.java`, and this no longer builds.

use java_enum::JavaEnum;

#[derive(Clone, Copy, JavaEnum)]
#[java(class = "com.acme.Order$State", rename_all = "SCREAMING_SNAKE_CASE")]
#[java(mirrors = "examples/mirror/Order.java")]
enum State {
    New,
    Paid,
    Shipped,
}

/// The ordinal as JNI delivers it, in a signed `jint`.
fn decode(ordinal: i32) -> Option<State> {
    State::from_ordinal(ordinal.try_into().ok()?)
}

fn main() {
    println!("{} is in step with Order.java", State::declaring_class().name());
    for ordinal in 0..4 {
        println!("ordinal {ordinal}: {}", decode(ordinal).map_or("no such state", State::name));
    }
}
