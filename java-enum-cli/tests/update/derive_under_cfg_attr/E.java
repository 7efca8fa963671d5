enum E { A, B; public String toString() { return name() + "!"; } }
