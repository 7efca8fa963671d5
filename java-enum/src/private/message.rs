/// Fails a const evaluation, and so the build, with `parts` joined as the message.
#[track_caller]
pub(super) const fn fail(parts: &[&str]) -> ! {
    let mut buffer = [0; 1024];
    let mut len = 0;
    let mut remaining = parts;
    while let [part, rest @ ..] = remaining {
        // Only an absurdly long identifier doesn't fit.
        let part = if part.len() <= 256 { part } else { "…" }.as_bytes();
        let mut index = 0;
        while index < part.len() {
            buffer[len] = part[index];
            len += 1;
            index += 1;
        }
        remaining = rest;
    }
    match core::str::from_utf8(buffer.split_at(len).0) {
        Ok(message) => panic!("{}", message),
        Err(_) => unreachable!(),
    }
}
