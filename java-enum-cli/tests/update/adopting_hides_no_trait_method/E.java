enum E { A; int weight() { return 7; } int size() { return 3; } }
