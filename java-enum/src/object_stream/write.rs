use alloc::vec::Vec;

use super::modified_utf8;
use super::protocol::*;

pub(super) fn constant(class: &str, name: &str) -> Vec<u8> {
    let mut stream = [MAGIC, VERSION].concat();
    stream.push(TC_ENUM);
    class_descriptor(&mut stream, class);
    class_descriptor(&mut stream, ENUM_SUPERCLASS);
    stream.push(TC_NULL);
    string(&mut stream, name);
    stream
}

fn class_descriptor(stream: &mut Vec<u8>, class: &str) {
    let class = modified_utf8::encode(class);
    stream.push(TC_CLASSDESC);
    // The derive refuses a class name that is too long for this.
    stream.extend((class.len() as u16).to_be_bytes());
    stream.extend(class);
    stream.extend(ENUM_DESCRIPTOR);
    stream.push(TC_ENDBLOCKDATA);
}

fn string(stream: &mut Vec<u8>, text: &str) {
    let text = modified_utf8::encode(text);
    if let Ok(len) = u16::try_from(text.len()) {
        stream.push(TC_STRING);
        stream.extend(len.to_be_bytes());
    } else {
        stream.push(TC_LONGSTRING);
        stream.extend((text.len() as u64).to_be_bytes());
    }
    stream.extend(text);
}
