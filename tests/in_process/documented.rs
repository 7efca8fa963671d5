//! The four documented enums, against their Java declarations.

use std::fmt::Debug;
use std::hash::Hash;

use java_enum::{CostType, JavaEnum, MemoryPoolType, NvtxColor, StoreSpec};
use serde::Serialize;
use serde::de::DeserializeOwned;

fn assert_declares<E: JavaEnum + Debug + Hash + Ord + Serialize + DeserializeOwned>(
    class: &str,
    names: &str,
) {
    let names: Vec<&str> = names.split(", ").collect();
    assert_eq!(E::declaring_class().name(), class);
    assert_eq!(E::declaring_class().constant_names(), names);
    assert!(E::values().is_sorted());
    let json = serde_json::to_value(E::values()).unwrap();
    assert_eq!(json, serde_json::json!(names));
    assert_eq!(serde_json::from_value::<Vec<E>>(json).unwrap(), E::values());
}

#[test]
fn classes_and_constants() {
    assert_declares::<NvtxColor>(
        "ai.rapids.cudf.NvtxColor",
        "GREEN, BLUE, YELLOW, PURPLE, CYAN, RED, WHITE, DARK_GREEN, ORANGE",
    );
    assert_declares::<CostType>(
        "org.apache.sysds.hops.cost.CostEstimationWrapper$CostType",
        "NUM_MRJOBS, STATIC",
    );
    assert_declares::<StoreSpec>(
        "com.aparapi.internal.instruction.InstructionSet$StoreSpec",
        "NONE, F, D, I, L, A, O",
    );
    assert_declares::<MemoryPoolType>(
        "com.ibm.j9ddr.vm29.j9.gc.GCMemoryPool$MemoryPoolType",
        "AOL, BUMP, SAOL, SEGREGATED, NULL",
    );
}

#[test]
fn color_bits() {
    let bits: Vec<String> =
        NvtxColor::values().iter().map(|color| format!("{:x}", color.color_bits())).collect();
    assert_eq!(
        bits.join(" "),
        "ff00ff00 ff0000ff ffffff00 ffff00ff ff00ffff ffff0000 ffffffff ff006600 ffffa500"
    );
}
