//! Which annotations count. `tests/jvm` of the workspace compares their effect with the libraries'.

use super::describe;
use crate::Library;

fn written(source: &str) -> String {
    match describe(source).unwrap().json(Library::Jackson2) {
        Ok(json) => json.written.iter().map(|value| value.spell()).collect::<Vec<_>>().join(" "),
        Err(reason) => format!("? {reason}"),
    }
}

#[test]
fn an_annotation_goes_by_its_full_name() {
    let with =
        |imports: &str| written(&format!(r#"{imports} enum E {{ @JsonProperty("a" + 1) A }}"#));
    assert_eq!(with("import com.fasterxml.jackson.annotation.JsonProperty;"), r#""a1""#);
    assert_eq!(with("import java.util.*; import com.fasterxml.jackson.annotation.*;"), r#""a1""#);
    assert_eq!(with("import module com.fasterxml.jackson.databind;"), r#""a1""#);
    assert!(with("import module com.acme.all;").starts_with("? `@JsonProperty`"));
    assert_eq!(with("import my.own.JsonProperty;"), r#""A""#);
    assert_eq!(
        with("import com.fasterxml.jackson.annotation.*; @interface JsonProperty {}"),
        r#""A""#
    );
    assert!(
        with("import shaded.jackson.annotation.JsonProperty;")
            .contains("`@JsonProperty` is a copy")
    );
}

#[test]
fn what_is_not_sure_is_unknown_and_names_its_annotation() {
    for (body, annotation) in [
        ("@JsonProperty(Names.A) A", "@JsonProperty"),
        (r#"@JsonProperty("B") A, B"#, "@JsonProperty"),
        ("A; @JsonValue final double share = 0.5;", "@JsonValue"),
        ("A; @JsonValue int level = 1;", "@JsonValue"),
        ("A { @JsonValue int level() { return 1; } }", "@JsonValue"),
        (
            "A; @Wire int level() { return 1; } @JacksonAnnotationsInside @JsonValue @interface \
             Wire {}",
            "@Wire",
        ),
    ] {
        let written =
            written(&format!("import com.fasterxml.jackson.annotation.*; enum E {{ {body} }}"));
        assert!(written.starts_with('?') && written.contains(annotation), "{body}: {written}");
    }
}
