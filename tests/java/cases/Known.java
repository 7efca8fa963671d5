package cases;

import static cases.Known.Limits.*;
import static java.lang.Short.MAX_VALUE;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;

/** Every value here is known, from source and from the class files. */
public class Known {
    static final int BASE = 100, NEXT = BASE + 1;
    static final String PREFIX = "p" + NEXT;

    interface Codes { int BASE = 200; }
    static class Limits { static final long HUGE = 1L << 40; }

    enum Family { CLIENT, SERVER }

    enum EveryType {
        FULL((byte) -1, -5, 0xff00ff00, 'é', '\ud800', true, .1f, -0., "a\n", new int[][] {{1}, {}}, Family.SERVER, null),
        EMPTY,
        UNCHECKED;

        private byte small; private long wide; private Integer boxed; private char letter, unit;
        private boolean flag; private float single = Float.NaN; private double precise; private String text;
        private int grid[][] = {}; private Family[] families;

        EveryType() {}

        EveryType(byte a, long b, Integer c, char d, char e, boolean f, float g, double h, String i, int[][] j, Family... k) {
            small = a; wide = b; boxed = c; letter = d; unit = e; flag = f; single = g; precise = h; text = i;
            grid = j;
            families = k;
        }
    }

    enum Literals {
        OCTAL(0_17), BINARY(0B1_01L), LEAST(-2147483648), LEAST_LONG(-9223372036854775808L), ALL_BITS(0xFFFFFFFFFFFFFFFFL),
        HEX_E(0x1e+1), HEX_REAL(0x1.8p1), HEX_FLOAT(0x.1P-3f), TINY(0x0.0000000000001P-1022), SUFFIX(1d), OCTAL_LOOKING(010f),
        EXPONENT(1_0.e-2), ROUNDED_ONCE(1.00000017881393421514957253748434595763683319091796875001f),
        ESCAPES("\0\77\377\400\s\b\t\f\r\'\"\\u0041\uuu0041"), QUOTE('\''), PAIR("\ud83d\ude00😀\ufffd"), LONE("\udc00"),
        BLOCK("""
            one \
              two\s\040
            \t"three"

          """),
        BLOCK_END("""
                a
                 \"""b"""),
        LIMITS("" + Byte.MIN_VALUE + MAX_VALUE + (int) Character.MAX_VALUE + Long.SIZE + java.lang.Integer.BYTES),
        LEAST_REAL(Double.MIN_VALUE), REALS("" + 1f + -0.0 + 0.001 + 1234567.5 + Float.NaN + -1 / 0.);

        final Object value;

        Literals(Object value) { this.value = value; }
    }

    enum Conditionals {
        CHAR(true ? 'a' : 0), TOO_WIDE(true ? 'a' : 70000), PROMOTED(true ? 1 : 2.0), SHORT(true ? (byte) 1 : (short) 2),
        MIXED(true ? (short) 1 : 'a'), BOXED(false ? null : 1), OBJECT(true ? 1 : "one"), TEXT(BASE > 1 ? "big" : null);

        final Object value;
        final String text;

        Conditionals(Object value) {
            this.value = value;
            int variable = 0;
            final int constant = 0;
            text = "" + (value != null ? 'a' : variable) + (true ? 'a' : constant);
        }
    }

    enum Overloads {
        BYTE((byte) 1), CHAR('a'), LONG(1L), BOXED((Integer) 1), FLOAT(1f), TEXT("s"), NONE, MANY(1, 2, 3), TWO(1, 2),
        CONSTANT(Family.CLIENT), ARRAY(new int[] {1}), NULLS(null, null), FLAG(true), LAMBDA(1, () -> {});

        final String chosen;

        Overloads(short value) { chosen = "short"; }
        Overloads(int value) { chosen = "int"; }
        Overloads(double value) { chosen = "double"; }
        Overloads(Long value) { chosen = "Long"; }
        Overloads(Object value) { chosen = "Object"; }
        Overloads(CharSequence value) { chosen = "CharSequence"; }
        Overloads(Family value) { chosen = "Family"; }
        Overloads(int... values) { chosen = "int..."; }
        Overloads(long first, Integer second) { chosen = "long, Integer"; }
        Overloads(String first, Object second) { chosen = "String, Object"; }
        Overloads(String first, String second) { chosen = "String, String"; }
        Overloads(byte first, Runnable second) { chosen = "byte, Runnable"; }
        Overloads(int first, Runnable second) { chosen = "int, Runnable"; }
    }

    enum Scopes implements Codes {
        INHERITED(BASE), OUTER(NEXT), QUALIFIED(cases.Known.BASE), IMPORTED(HUGE), LATER(Scopes.OWN), THROUGH_HEIR(Scopes.BASE);

        static final char OWN = 'x';
        final long value;
        final String label = PREFIX + name() + ordinal();

        Scopes(long NEXT) { value = NEXT; }
    }

    enum Statements {
        NEGATIVE(-5, "a"), ZERO(0, "b"), POSITIVE(300, "c");

        private int first = 1, second = first + 1;
        private byte wrapped;
        final String text;
        private int untouched;

        { first *= 10; }

        Statements(int code, String text) {
            this.text = Objects.requireNonNull(text, "text");
            assert code != 1;
            var copy = code++;
            wrapped += --code;
            if (code < 0) return;
            else if (code == 0 || copy > 999) this.second = first = 7;
            for (int index = 0; index < 2; index++) {}
            { int first = 3; second += first; }
            first <<= 33L;
        }
    }

    enum References {
        FIRST(null), EARLIER(FIRST), LAST(References.EARLIER);

        final References other;
        final boolean isFirst;

        References(References other) {
            this.other = other;
            isFirst = other == null;
        }
    }

    enum Indexed {
        ASCII(new int[] {27, 170}, "US-ASCII", "ISO646-US"), WIDE(25), NULL(new int[0], (String[]) null);

        private static final Map<Integer, Indexed> BY_CODE = new HashMap<>();

        static {
            for (Indexed each : values()) {
                for (int code : each.codes) BY_CODE.put(code, each);
            }
        }

        private final int[] codes;
        private final String[] names;

        Indexed(int code) { this(new int[] {code}); }

        Indexed(int[] codes, String... names) {
            this.codes = codes.clone();
            this.names = names;
        }

        int[] codes() { return codes.clone(); }
    }

    enum Bodies {
        PLAIN(1), OWN(2, new HashMap<String, Map<int[], Long>>()) { @Override int twice() { return 4; } },
        GENERIC(3, java.util.Collections.<String, String>emptyMap()), COMPARED(4, BASE < NEXT, NEXT > BASE);

        final int code;

        Bodies(int code, Object... ignored) { this.code = code; }

        int twice() { return 2 * code; }
    }
}
