//! Our schemas accept what serde writes and little else, by an independent validator.

use java_enum::{EnumMap, EnumSet, JavaEnum, NvtxColor};
use schemars::{JsonSchema, schema_for};
use serde::Serialize;
use serde_json::{Value, json};

macro_rules! pair {
    ($name:ident: $ty:ty = $first:expr, $second:expr; [$($key:tt)*] $($own:tt)*) => {
        /// The state of an order.
        ///
        /// It only moves forwards.
        #[derive(Clone, Copy, JavaEnum)]
        #[java(rename_all = "SCREAMING_SNAKE_CASE", fields(code: $ty), lookup(from_code = code), schemars, $($key)*)]
        enum $name { #[java(args($first))] New, #[java(args($second), $($own)*)] InTransit }
    };
}

pair!(ByName: u8 = 1, 2; [serde] alias = "SENT");
pair!(AsEnum: u8 = 1, 2; [serde(as_enum)]);
pair!(Renamed: u8 = 1, 2; [serde] serde_name = "on its way");
pair!(ByOrdinal: u8 = 7, 8; [serde = ordinal]);
pair!(ByCode: i64 = -1, i64::MAX; [serde = code]);
pair!(ByText: &'static str = "1", "\"two\""; [serde = code]);
pair!(ByChar: char = 'a', 'é'; [serde = code]);
pair!(ByBool: bool = false, true; [serde = code]);

fn is_valid<T: JsonSchema>(instance: &Value) -> bool {
    let (mut compiler, mut schemas) = (boon::Compiler::new(), boon::Schemas::new());
    compiler.add_resource("urn:schema", schema_for!(T).to_value()).unwrap();
    let schema = compiler.compile("urn:schema", &mut schemas).unwrap();
    schemas.validate(instance, schema).is_ok()
}

fn written(value: &impl Serialize) -> Value {
    serde_json::from_str(&serde_json::to_string(value).unwrap()).unwrap()
}

#[derive(Serialize, JsonSchema)]
#[schemars(bound = "E: JsonSchema + Serialize", rename = "Order")]
struct Order<E: JavaEnum> {
    each: Vec<E>,
    set: EnumSet<E>,
    map: EnumMap<E, usize>,
}

fn check<E: JavaEnum + JsonSchema + Serialize>() {
    let order = written(&Order {
        each: E::values().to_vec(),
        set: EnumSet::all(),
        map: EnumMap::from_fn(E::ordinal),
    });
    assert!(is_valid::<Order<E>>(&order), "{order}");
    for wrong in [json!("InTransit"), json!("SENT"), json!(99), json!(null)] {
        assert!(!is_valid::<E>(&wrong) && !is_valid::<EnumSet<E>>(&json!([wrong])));
    }
    assert!(!is_valid::<EnumSet<E>>(&written(&[E::values()[0]; 2])));
    assert!(!is_valid::<EnumMap<E, usize>>(&json!({ "99": 1 })));
    assert!(!is_valid::<EnumMap<E, usize>>(&written(&EnumMap::from_fn(E::name))));
}

#[test]
fn every_form_is_valid() {
    check::<ByName>();
    check::<AsEnum>();
    check::<Renamed>();
    check::<ByOrdinal>();
    check::<ByCode>();
    check::<ByText>();
    check::<ByChar>();
    check::<ByBool>();
    check::<NvtxColor>();
    assert!(!is_valid::<Renamed>(&json!("IN_TRANSIT")));
}

#[test]
fn the_doc_comment_is_the_description() {
    assert_eq!(
        schema_for!(ByName).to_value()["description"],
        "The state of an order.\n\nIt only moves forwards."
    );
}
