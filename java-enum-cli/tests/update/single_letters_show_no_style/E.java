enum E { X, Y, TILT }
