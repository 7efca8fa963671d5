enum E { A; static E of(int n) { return n == 0 ? A : null; } }
