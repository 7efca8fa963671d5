enum E { B, C, A }
