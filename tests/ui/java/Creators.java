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
