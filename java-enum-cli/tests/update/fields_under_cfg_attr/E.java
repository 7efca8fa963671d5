enum E { A(1), B(2); final int code; E(int code) { this.code = code; } }
