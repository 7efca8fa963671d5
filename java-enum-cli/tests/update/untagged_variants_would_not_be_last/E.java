enum E { A, Text, Number, B }
