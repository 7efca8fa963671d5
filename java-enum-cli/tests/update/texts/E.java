enum E { A, B, C; public String toString() { return this == A ? "A" : name() + "!"; } }
