//! The JDK's methods that the bridge calls. `jni` looks each up once, and keeps it.

jni::bind_java_type! {
    pub(super) JEnum => "java.lang.Enum",
    methods {
        fn name() -> JString,
    },
    // Reading it takes a tenth of the time of calling `ordinal()`.
    fields {
        ordinal: jint,
    }
}

jni::bind_java_type! {
    pub(super) JEnumSet => "java.util.EnumSet",
    methods {
        static fn none_of(class: JClass) -> JEnumSet,
        fn add(element: JObject) -> bool,
    }
}
