enum E { A(1), C(16), B(8); final int id; E(int id) { this.id = id; } }
