enum E { A, C }
