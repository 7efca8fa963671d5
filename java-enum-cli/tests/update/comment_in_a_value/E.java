enum E { A(1, 3); final int[] ids; E(int... ids) { this.ids = ids; } }
