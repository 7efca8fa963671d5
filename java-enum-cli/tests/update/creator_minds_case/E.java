import com.fasterxml.jackson.annotation.*;
enum E {
    LOW, UNKNOWN;
    @JsonCreator static E of(String text) { return text.equals("LOW") ? LOW : UNKNOWN; }
}
