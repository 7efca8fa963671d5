#[derive(Clone, Copy, java_enum::JavaEnum)]
#[java(mirrors = "E.java", lookup(from_ordinal_of = ordinal))]
#[java(mirror_lookups(from_ordinal_of = "of(int)"), mirror_fields(to_string))]
pub enum E {
    A,
}
