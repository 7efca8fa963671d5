enum E { A(1), B(1); final int id; E(int id) { this.id = id; } }
