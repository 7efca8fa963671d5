enum E { A(1), B(1L << 32); final long id; E(long id) { this.id = id; } }
