enum E { A(2), B(1); final int id; E(int id) { this.id = id; } }
