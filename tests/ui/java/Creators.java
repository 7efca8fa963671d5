import com.fasterxml.jackson.annotation.*;

enum Coded {
    BAD(1), UNKNOWN(2);

    @JsonValue final int code;
    Coded(int code) { this.code = code; }
    @JsonCreator static Coded of(int code) { return code == 1 || code == 7 ? BAD : UNKNOWN; }
}

enum AnyCase {
    LOW, UNKNOWN;

    @JsonCreator static AnyCase of(String text) {
        return text.equalsIgnoreCase("low") || text.equalsIgnoreCase("bottom") ? LOW : UNKNOWN;
    }
}

enum Labelled {
    OK, BAD;

    @JsonCreator static Labelled of(String text) { return text.equals("fine") ? OK : null; }
}

enum Named {
    OK(1), BAD(2);

    @JsonValue final int code;
    Named(int code) { this.code = code; }
    @JsonCreator static Named of(@JsonProperty("code") int code) { return code == 1 ? OK : BAD; }
}

enum NamedText {
    OK;

    @JsonCreator static NamedText of(@JsonProperty("text") String text) { return valueOf(text); }
}

enum Signed {
    BAD(1), UNKNOWN(2);

    @JsonValue final int code;
    Signed(int code) { this.code = code; }
    @JsonCreator private static Signed of(int code) { return code == 1 || code == -1 ? BAD : UNKNOWN; }
}

enum Padded {
    LOW, UNKNOWN;

    public String toString() { return this == LOW ? "LOW " : name(); }
}
