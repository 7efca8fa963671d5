package com.acme;

public class Wire {
    enum Family { CLIENT, SERVER }

    enum Errors {
        NONE(0, null, Family.CLIENT, 1, 2),
        TIMED_OUT(7, "Timed out.", Family.SERVER),
        DENIED(0x100 | 3, "Denied.", Family.CLIENT, 3);

        final short code;
        final int[] retries;

        Errors(int code, String defaultMessage, Family family, int... retries) {
            this.code = (short) code;
            this.retries = retries;
        }
    }

    enum Clock {
        FIXED(1, Unit.SECOND),
        NOW(System.nanoTime(), Unit.DEFAULT);

        long maxSize, _maxSize;

        Clock(long ticks, Unit unit) {}
    }
}
