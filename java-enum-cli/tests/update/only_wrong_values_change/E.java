enum E {
    A(0x7fffffff, ""), B(2, ""), C(3, "\"*/\n"), D(4, "");
    final int code; final String text; E(int c, String t) { code = c; text = t; }
}
