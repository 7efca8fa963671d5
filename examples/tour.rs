//! The four documented enums, and the methods that every derived enum has.

use java_enum::{CostType, JavaEnum, MemoryPoolType, NvtxColor, StoreSpec};

fn describe<E: JavaEnum>() {
    println!("{}", E::declaring_class().name());
    for constant in E::values() {
        println!("  {} {}", constant.ordinal(), constant.name());
    }
    println!();
}

fn main() {
    describe::<NvtxColor>();
    describe::<CostType>();
    describe::<StoreSpec>();
    describe::<MemoryPoolType>();

    let difference = NvtxColor::GREEN.compare_to(NvtxColor::ORANGE);
    println!("GREEN.compare_to(ORANGE): {difference}");

    for name in ["DARK_GREEN", "PINK"] {
        match NvtxColor::value_of(name) {
            Ok(color) => println!("value_of({name:?}): {color}, ordinal {}", color.ordinal()),
            Err(error) => println!("value_of({name:?}): {error}"),
        }
    }
}
