package shop;

import java.util.Locale;

/** A server's reply, with a method or a finder of each kind that a port has. */
public enum Reply {
    UNKNOWN(-1), ACCEPTED(10), BUSY(20), GONE(30);

    private static int reads;
    private final int code;

    Reply(int code) { this.code = code; }

    public int getCode() { return code; }
    /** Whether it is worth asking again. */
    public boolean isRetriable() { return this == BUSY; }
    public int getNumber() { if (this == UNKNOWN) throw new IllegalStateException(); return code / 10; }
    public int position() { return ordinal(); }
    public int reads() { return ++reads; }
    @Override public String toString() { return name().toLowerCase(Locale.ROOT); }

    public static Reply forCode(int code) {
        for (Reply reply : values()) if (reply.code == code) return reply;
        return UNKNOWN;
    }

    public static Reply parse(String name) {
        try { return valueOf(name.toUpperCase(Locale.ROOT)); } catch (IllegalArgumentException absent) { return null; }
    }

    public static Reply ofStatus(short status) {
        switch (status) {
            case 200: case 202: return ACCEPTED;
            case 503: return BUSY;
            default: return null;
        }
    }

    public static Reply ofFlags(int flags) { return forCode(flags & 0xff); }
}
