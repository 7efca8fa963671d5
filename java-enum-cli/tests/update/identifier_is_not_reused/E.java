enum E { Mb }
