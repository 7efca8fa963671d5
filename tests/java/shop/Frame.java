package shop;

/** No field has the finder's keys, and the constant for all other keys has none of its own. */
public enum Frame {
    DATA, PING, OTHER;

    public static Frame of(byte type) {
        switch (type) {
            case 0: return DATA;
            case 6: return PING;
            default: return OTHER;
        }
    }
}
