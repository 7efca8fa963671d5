enum E { A, NEW }
