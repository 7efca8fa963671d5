enum F { A }
