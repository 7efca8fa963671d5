enum E { A(1), NEW(9), B(2), C(4); final int id; E(int id) { this.id = id; } }
