enum E { B, C }
