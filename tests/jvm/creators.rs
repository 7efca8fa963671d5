//! Which forms of a `@JsonCreator` read a plain value, and which need a JSON object.

use std::path::{Path, PathBuf};
use std::{env, fs};

use java_enum_reader::{Creator, Library};

use self::ReadsBack::{Always, InRecentVersions, Never};
use crate::{classes, jdk};

/// What Jackson 2.14, 2.21 and 3.1.7 do with what they wrote. The last two are the recent ones.
#[derive(Clone, Copy, PartialEq)]
enum ReadsBack {
    Always,
    InRecentVersions,
    Never,
}

/// What follows `@JsonCreator`, and the parameter without its name.
const FORMS: [(&str, &str, ReadsBack); 13] = [
    ("", "int", Always),
    ("private", "int", Always),
    ("", "@JsonProperty int", Always),
    ("", "@JsonAlias(\"code\") int", Always),
    ("", "@JsonProperty(\"code\") int", Never),
    ("", "final @JsonSetter(\"code\") int", Never),
    ("(mode = DELEGATING)", "@JsonProperty(\"code\") int", Always),
    ("(mode = PROPERTIES)", "@JsonProperty(\"code\") int", Never),
    ("", "@JsonProperty(\"code\") String", InRecentVersions),
    ("private", "@JsonProperty(\"code\") String", InRecentVersions),
    ("(mode = DELEGATING)", "@JsonProperty(\"code\") String", Always),
    ("(mode = PROPERTIES)", "@JsonProperty(\"code\") String", InRecentVersions),
    ("(mode = PROPERTIES)", "String", Never),
];

const HEAD: &str = r#"
import static com.fasterxml.jackson.annotation.JsonCreator.Mode.*;
import com.fasterxml.jackson.annotation.*;

class Creators {
    public static void main(String[] classes) throws Exception {
        var mapper = new com.fasterxml.jackson.databind.ObjectMapper();
        for (String name : classes) {
            Object constant = Class.forName(name).getEnumConstants()[0];
            String written = mapper.writeValueAsString(constant);
            try {
                System.out.println(mapper.readValue(written, constant.getClass()) == constant);
            } catch (com.fasterxml.jackson.core.JacksonException refused) {
                System.out.println(false);
            }
        }
    }
}
"#;

/// It has the enums `E0`, `E1` and so on. Jackson ignores the annotations of their constructors.
fn write_source(file: &str) -> PathBuf {
    let mut source = HEAD.to_owned();
    for (position, (modifiers, parameter, _)) in FORMS.iter().enumerate() {
        source += &format!(
            "enum E{position} {{
                A(7);
                @JsonValue final int code;
                @JsonCreator E{position}(@JsonProperty(\"code\") int code) {{ this.code = code; }}
                @JsonCreator {modifiers} static E{position} of({parameter} key) {{ return A; }}
            }}\n"
        );
    }
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(file);
    fs::write(&path, source).unwrap();
    path
}

fn assert_each_form_is_known(path: &Path) {
    for (position, (modifiers, parameter, reads_back)) in FORMS.into_iter().enumerate() {
        let java = classes::find(path, &format!("E{position}")).unwrap();
        for (library, is_read) in
            [(Library::Jackson2, reads_back == Always), (Library::Jackson3, reads_back != Never)]
        {
            let Creator { finder, needs_object, .. } = java.json(library).unwrap().creator.unwrap();
            let form = format!("{modifiers} of({parameter}), by {library:?}");
            assert_eq!((finder.is_some(), needs_object), (is_read, !is_read), "{form}");
        }
    }
}

#[test]
fn source_shows_which_creators_need_an_object() {
    assert_each_form_is_known(&write_source("CreatorsToRead.java"));
}

#[test]
#[ignore = "needs a JDK, and the jars of Jackson 2.21 or later in JACKSON"]
fn live_jackson_and_class_files_agree_with_that() {
    let jars = env::var("JACKSON").expect("JACKSON is a class path");
    let classes = jdk::compile("creators", &["-cp", &jars], &[write_source("Creators.java")]);
    assert_each_form_is_known(&classes);

    let names = Vec::from_iter((0..FORMS.len()).map(|position| format!("E{position}")));
    let answers = jdk::run(format!("{}:{jars}", classes.display()), "Creators", &names);
    let expected = FORMS.map(|(_, _, reads_back)| (reads_back != Never).to_string());
    assert_eq!(Vec::from_iter(answers.lines()), expected);
}
