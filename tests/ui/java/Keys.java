package constants;

interface Base {
    int VK_BASE = 1, VK_HIDDEN = 2, VK_SECRET = 3;
    String PREFIX = "sys_";
}

public final class Keys implements Base {
    public static final int VK_HIDDEN = 7, VK_0 = '0', VK_ALIAS = VK_0;
    private static final int VK_SECRET = 4;
    public static final int VK_LATE = Integer.getInteger("late", 9);
    public static int VK_VARIABLE = 5;
    public static final double VK_RATIO = 0.5;

    public static final String TRACE_TOPIC = PREFIX + "trace", RETRY_TOPIC = "retry";
    public static final char MARK = '!', MARK_QUERY = '?';
    public static final byte WIDE_SMALL = -1;
    public static final long WIDE_LARGE = 1L << 40;
    public static final char MIXED_LETTER = '\uffff';
    public static final byte MIXED_BYTE = -1;

    enum Real { A }
}
