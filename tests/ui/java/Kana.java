enum Kana {
    A("±•\"),
    B
}
