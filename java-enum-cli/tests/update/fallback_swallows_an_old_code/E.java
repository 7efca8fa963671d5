import com.fasterxml.jackson.annotation.*;
@JsonFormat(shape = JsonFormat.Shape.NUMBER)
enum E {
    BAD, UNKNOWN;
    @JsonCreator static E of(int code) { return code == 0 || code == 7 ? BAD : UNKNOWN; }
}
