enum E { A(2), B(3); final int code; E(int code) { this.code = code; }
    public String toString() { return this == A ? "2" : "1"; } }
