package com.acme.java_enum; public enum Egg { B; final Object hen = com.acme.Mod.Hen.A; }
