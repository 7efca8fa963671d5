mod encodings;
mod properties;
mod syntax;

const TRICKY: &str = include_str!("Tricky.java");

/// A line for each enum, with its binary name and constants; or else the failure.
fn enums(source: impl AsRef<[u8]>) -> Result<Vec<String>, String> {
    let outline = super::read(source.as_ref(), "File").map_err(|failure| failure.to_string())?;
    let describe = |(class, constants): (_, &[super::outline::JavaConstant])| {
        let names: Vec<&str> = constants.iter().map(|constant| constant.name.as_str()).collect();
        format!("{} [{}]", outline.binary_name(class), names.join(", "))
    };
    Ok(outline.enums().map(describe).collect())
}
