enum E { A(0), B(5); final int id; E(int id) { this.id = id; } }
