enum E { E_LOW, LOW }
