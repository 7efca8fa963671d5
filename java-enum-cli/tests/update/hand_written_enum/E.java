enum E { PRODUCE(0), ADMIN_A(5), FETCH(1), LIST_ALL(8), LIST_2(20); final int id; E(int id) { this.id = id; } }
