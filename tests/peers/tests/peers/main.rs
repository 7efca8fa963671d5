//! Our forms, as other libraries see them.

mod avro;
mod schemas;
