//! JSON schemas. They are made by serializing each constant, so they agree with any serde form.

pub use alloc::borrow::Cow;
use alloc::format;
use alloc::vec::Vec;

use schemars::json_schema;
pub use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde::Serialize;
use serde_json::{Map, Value};

use crate::{EnumMap, EnumSet, JavaEnum};

/// `kind` is JSON Schema's name for the type of the form.
pub fn schema<E: JavaEnum + Serialize>(kind: &str, docs: &[&str]) -> Schema {
    let mut schema = json_schema!({ "type": kind });
    // A schema has no way to hold an integer of more than 64 bits.
    if let Ok(values) = E::values().iter().map(serde_json::to_value).collect::<Result<Vec<_>, _>>()
    {
        if values.contains(&Value::Null) {
            schema.insert("type".into(), [kind, "null"].as_slice().into());
        }
        schema.insert("enum".into(), values.into());
    }

    let lines: Vec<&str> = docs.iter().map(|line| line.strip_prefix(' ').unwrap_or(line)).collect();
    let description = lines.join("\n");
    if !description.trim().is_empty() {
        schema.insert("description".into(), description.trim().into());
    }
    schema
}

impl<E: JavaEnum + JsonSchema> JsonSchema for EnumSet<E> {
    fn inline_schema() -> bool {
        true
    }

    fn schema_name() -> Cow<'static, str> {
        format!("EnumSet_of_{}", E::schema_name()).into()
    }

    fn schema_id() -> Cow<'static, str> {
        format!("java_enum::EnumSet<{}>", E::schema_id()).into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        json_schema!({ "type": "array", "uniqueItems": true, "items": generator.subschema_for::<E>() })
    }
}

impl<E: JavaEnum + JsonSchema + Serialize, V: JsonSchema> JsonSchema for EnumMap<E, V> {
    fn inline_schema() -> bool {
        true
    }

    fn schema_name() -> Cow<'static, str> {
        format!("EnumMap_from_{}_to_{}", E::schema_name(), V::schema_name()).into()
    }

    fn schema_id() -> Cow<'static, str> {
        format!("java_enum::EnumMap<{}, {}>", E::schema_id(), V::schema_id()).into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        let value = generator.subschema_for::<V>().to_value();
        // JSON's keys are strings, so a number is written as its digits.
        let key = |constant: &E| match serde_json::to_value(constant) {
            Ok(Value::String(text)) => Some(text),
            _ => serde_json::to_string(constant).ok(),
        };
        let properties: Map<_, _> =
            E::values().iter().filter_map(key).map(|key| (key, value.clone())).collect();
        json_schema!({ "type": "object", "properties": properties, "additionalProperties": false })
    }
}
