package com.acme.Mod; public enum Hen { A; final Object egg = com.acme.java_enum.Egg.B; }
