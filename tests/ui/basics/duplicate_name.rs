use java_enum::JavaEnum;

#[derive(Clone, Copy, JavaEnum)]
#[java(rename_all = "SCREAMING_SNAKE_CASE")]
enum Protocol {
    HttpServer,
    HTTPServer,
}

fn main() {}
