enum E { NEW, A }
