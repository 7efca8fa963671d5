enum E { N, B, A, Z }
