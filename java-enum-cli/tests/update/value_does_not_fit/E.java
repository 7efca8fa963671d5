enum E { A(300); final int code; E(int code) { this.code = code; } }
