enum E { GZIP }
