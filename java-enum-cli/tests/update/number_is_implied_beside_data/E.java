enum E { A(0), B(1); final int id; E(int id) { this.id = id; } }
