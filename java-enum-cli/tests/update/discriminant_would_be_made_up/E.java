enum E { A, B, NEW }
