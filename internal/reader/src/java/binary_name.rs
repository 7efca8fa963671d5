//! The parts of a binary name, such as `a.b.Outer$Inner`. A class file has `/` for each dot.

/// `a.b`
pub fn package(binary_name: &str) -> &str {
    binary_name.rsplit_once(['.', '/']).map_or("", |(package, _)| package)
}

/// `Outer$Inner`
pub(crate) fn without_package(binary_name: &str) -> &str {
    binary_name.rsplit_once(['.', '/']).map_or(binary_name, |(_, name)| name)
}

/// `a.b.Outer`
pub(crate) fn outermost(binary_name: &str) -> &str {
    binary_name.split('$').next().unwrap_or_default()
}

/// `a/b/Outer.java`
pub fn source_path(binary_name: &str) -> String {
    outermost(binary_name).replace('.', "/") + ".java"
}

/// `a/b/Outer$Inner.class`
pub fn class_file_path(binary_name: &str) -> String {
    binary_name.replace('.', "/") + ".class"
}

/// The last part of a binary name, without the number of a local class.
pub fn simple_name(binary_name: &str) -> &str {
    let last = binary_name.trim_end_matches('$').rsplit(['.', '/', '$']).next().unwrap_or_default();
    last.trim_start_matches(|digit: char| digit.is_ascii_digit())
}
