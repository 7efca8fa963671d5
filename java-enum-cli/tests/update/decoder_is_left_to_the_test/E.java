enum E { A(0), B(7); final int id; E(int id) { this.id = id; } }
