enum E { A(3); final int code; E(int code) { this.code = code; } }
