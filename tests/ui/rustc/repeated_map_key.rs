use java_enum::{CostType, EnumMap, enum_map};

static COSTS: EnumMap<CostType, u8> = enum_map![CostType::STATIC => 1, CostType::STATIC => 2];

fn main() {}
