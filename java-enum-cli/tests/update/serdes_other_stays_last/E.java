enum E { Unknown, A, B }
