use java_enum::JavaEnum;

#[derive(Clone, Copy, JavaEnum)]
enum Padded<const N: usize = 1> {
    Only,
}

pub fn user() -> (usize, String) {
    (Padded::<2>::values().len(), Padded::<2>::Only.to_string())
}

fn main() {}
