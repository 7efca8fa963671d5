enum Cut {
    A,
    B,
