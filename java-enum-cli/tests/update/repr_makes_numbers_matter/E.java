enum E { B, A }
