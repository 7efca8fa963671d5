enum E {
    A(5), B(1), UNKNOWN(9);
    final int code;
    E(int code) { this.code = code; }
    static E of(int code) { for (E each : values()) if (each.code == code) return each; return UNKNOWN; }
    int twice() { return 2 * code; }
}
