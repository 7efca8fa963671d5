enum E { A, Unknown, B }
