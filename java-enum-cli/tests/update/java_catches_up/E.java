enum E { UUID, FLOAT16 }
