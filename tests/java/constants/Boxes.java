package constants;

final class Boxes {
    static final int PLAIN = 1;
    static final Integer BOXED = PLAIN + 2;
    static final Short CALLED = Short.valueOf((short) -200);
    static final Long WIDE = 5_000_000_000L;

    static final Float SHARE = 0.5f;
    static final Integer CHOSEN = Boolean.getBoolean("chosen") ? 6 : 7;
    static final Integer ABSENT = null;
}
