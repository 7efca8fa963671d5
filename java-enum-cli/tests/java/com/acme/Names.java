package com.acme;

public class Names {
    enum Self { Self, SELF, self, type, A$B, A_B, AB, ISO8859_1, _1, $, A_B_C, Größe, 京, None, Ж }
    enum Option { SOME(1), NONE(null); final Integer value; Option(Integer value) { this.value = value; } }
    enum JavaEnum { STATE_A, STATE_B, STATE_C }
    enum A$B {}
    enum Ends$ { A }

    enum Fields {
        A { };
        final int name = 1, type = 2, self = 3, ordinal = 4, toString = 5, maxSize = 6, _maxSize = 7, $ = 8, fromLabel = 9, gen = 10;
    }

    static class names { enum Mode { ON } }
    static class Names2 { enum Mode { OFF } enum MODE { OFF } }
    static Object first = new Object() { enum Mode { FIRST } }, second = new Object() { enum Mode { SECOND } };
}
