#[cfg_attr(test, derive(java_enum::JavaMirror))]
#[cfg_attr(test, java(mirrors = "E.java", mirror_order = false, mirror_except("ADMIN_*")))]
#[cfg_attr(test, java(mirror_fields(discriminant = "id")))]
#[repr(i16)]
pub enum E {
    Fetch = 1,
    Produce = 0,
    ListAll = 8,
    List2 = 20,
    #[cfg_attr(test, java(mirrors = false))]
    Unknown(i16) = 3,
}
