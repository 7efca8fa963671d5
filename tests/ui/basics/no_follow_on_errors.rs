use java_enum::JavaEnum;

#[derive(Clone, Copy, PartialEq, Eq, JavaEnum)]
#[java(feilds(code: i32), lookup(from_code = code), serde = code, ord)]
enum Status {
    #[java(args(200))]
    Ok,
}

const FOUND: Status = match Status::value_of("Ok") {
    Ok(status) => status,
    Err(_) => panic!(),
};
static CODES: [i32; Status::values().len()] = [FOUND.code()];
const ALL: java_enum::EnumSet<Status> = java_enum::enum_set![Status::Ok];

pub fn user() -> bool {
    let json = serde_json::to_string(&(ALL, CODES[0])).unwrap();
    Status::from_code(200) < json.parse().ok()
        && Status::declaring_class().name() == FOUND.to_string()
}

fn main() {}
