//! `serde(as_enum)` with apache-avro.

use apache_avro::reader::datum::GenericDatumReader;
use apache_avro::types::Value;
use apache_avro::writer::datum::GenericDatumWriter;
use apache_avro::{Schema, from_value, to_value};
use java_enum::JavaEnum;

#[derive(Clone, Copy, Debug, PartialEq, JavaEnum)]
#[java(rename_all = "SCREAMING_SNAKE_CASE", serde(as_enum))]
enum State {
    New,
    #[java(serde_name = "SENT", alias = "SHIPPED")]
    InTransit,
    #[java(fallback)]
    Unknown,
}

/// Its order is not ours, and it has a symbol that we lack.
fn schema() -> Schema {
    Schema::parse_str(
        r#"{"type": "enum", "name": "State", "symbols": ["SENT", "LOST", "NEW", "SHIPPED"]}"#,
    )
    .unwrap()
}

/// Avro stores a symbol's position, doubled.
const STORED: [(State, u8); 2] = [(State::InTransit, 0), (State::New, 4)];

#[test]
fn by_value() {
    let schema = schema();
    let writer = GenericDatumWriter::builder(&schema).build().unwrap();
    for (state, byte) in STORED {
        let value = to_value(state).unwrap().resolve(&schema).unwrap();
        assert!(matches!(value, Value::Enum(..)));
        assert_eq!(from_value::<State>(&value).unwrap(), state);
        assert_eq!(writer.write_value_to_vec(value).unwrap(), [byte]);
    }
}

#[test]
fn directly() {
    let schema = schema();
    let writer = GenericDatumWriter::builder(&schema).build().unwrap();
    let reader = GenericDatumReader::builder(&schema).build().unwrap();
    let read = |byte: u8| reader.read_deser::<State>(&mut &[byte][..]).unwrap();
    for (state, byte) in STORED {
        assert_eq!((writer.write_ser_to_vec(&state).unwrap(), read(byte)), (vec![byte], state));
    }
    assert_eq!([read(2), read(6)], [State::Unknown, State::InTransit]);
}
