enum E { A(F.Y), B(F.X); final F kind; E(F kind) { this.kind = kind; } }
enum F { X, Y }
