import com.fasterxml.jackson.annotation.JsonAlias;
import com.fasterxml.jackson.annotation.JsonEnumDefaultValue;
import com.fasterxml.jackson.annotation.JsonFormat;
import com.fasterxml.jackson.annotation.JsonKey;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonSerializeAs;
import com.fasterxml.jackson.annotation.JsonValue;
import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.Map;

/** Prints what Jackson writes and reads, for each row of the manual. For version 3, the test renames its packages and features. */
public class Jackson {
    static final PrintStream OUT = new PrintStream(System.out, true, StandardCharsets.UTF_8);

    enum Plain { NEW, IN_TRANSIT, ÉTÉ }
    enum Renamed { @JsonProperty("free-tier") @JsonAlias("basic") FREE, PRO, @JsonEnumDefaultValue UNKNOWN }
    enum Coded { ADMIN(10), GUEST(-1); @JsonValue final int code; Coded(int code) { this.code = code; } }
    enum Nullable { ON("on"), UNSET(null); @JsonValue final String value; Nullable(String value) { this.value = value; } }
    enum Labelled { LOW("low"), HIGH("high"); final String label; Labelled(String label) { this.label = label; } public String toString() { return label; } }
    enum Shown { ON, @JsonProperty("no") @JsonAlias("never") OFF; public String toString() { return name() + "!"; } }
    enum Both { A; @JsonValue final int code = 7; public String toString() { return "a"; } }
    @JsonFormat(shape = JsonFormat.Shape.NUMBER) enum Numeric { A, B }
    enum Keyed { A; @JsonKey String key() { return "a"; } }

    
    enum Twice { @JsonAlias({"x", "B"}) A, @JsonAlias("x") B }
    interface Named { default String getText() { return "text"; } }
    @JsonSerializeAs(Named.class) enum AsNamed implements Named { A }
    interface Pair extends Map.Entry<String, String> {
        default String getKey() { return "key"; }
        default String getValue() { return "value"; }
        default String setValue(String value) { return value; }
    }
    enum Paired implements Pair { A }

    public static void main(String[] args) throws Exception {
        var plain = new JsonMapper();
        row("name", plain, Plain.class, "\"new\"", "\"OLD\"", "\" NEW \"", "1", "\"0\"");
        row("property", plain, Renamed.class, "\"basic\"", "\"FREE\"", "\"pro\"", "\"gold\"");
        row("lenient", JsonMapper.builder().enable(MapperFeature.ACCEPT_CASE_INSENSITIVE_ENUMS)
            .enable(DeserializationFeature.READ_UNKNOWN_ENUM_VALUES_USING_DEFAULT_VALUE).build(),
            Renamed.class, "\"basic\"", "\"BASIC\"", "\"FREE-TIER\"", "\"FREE\"", "\"pro\"", "\"gold\"");
        row("any case", JsonMapper.builder().enable(MapperFeature.ACCEPT_CASE_INSENSITIVE_ENUMS).build(),
            Plain.class, "\"in_transit\"", "\"été\"");
        row("value", plain, Coded.class, "7", "\"10\"");
        row("null", plain, Nullable.class, "\"off\"");
        row("index", JsonMapper.builder().enable(SerializationFeature.WRITE_ENUMS_USING_INDEX).build(), Plain.class, "3");
        row("index keys", JsonMapper.builder().enable(SerializationFeature.WRITE_ENUMS_USING_INDEX)
            .enable(SerializationFeature.WRITE_ENUM_KEYS_USING_INDEX).build(), Plain.class);
        row("toString", JsonMapper.builder().enable(SerializationFeature.WRITE_ENUMS_USING_TO_STRING)
            .enable(DeserializationFeature.READ_ENUMS_USING_TO_STRING).build(), Labelled.class, "\"LOW\"");
        row("shown", plain, Shown.class, "\"ON\"", "\"ON!\"", "\"OFF!\"", "\"never\"");
        row("value and toString", plain, Both.class, "\"a\"");
        row("numeric", plain, Numeric.class);
        row("keyed", plain, Keyed.class);
        row("twice", plain, Twice.class, "\"x\"");
        row("as named", plain, AsNamed.class);
        row("paired", plain, Paired.class);
    }

    static <E extends Enum<E>> void row(String row, ObjectMapper mapper, Class<E> type, String... inputs) throws Exception {
        var map = new EnumMap<E, Integer>(type);
        for (var constant : type.getEnumConstants()) {
            map.put(constant, constant.ordinal());
            read(row, mapper, type, mapper.writeValueAsString(constant));
        }
        for (var input : inputs) read(row, mapper, type, input);
        OUT.println(row + " | set | " + mapper.writeValueAsString(EnumSet.allOf(type)));
        try {
            OUT.println(row + " | map | " + mapper.writeValueAsString(map));
        } catch (JacksonException refusal) {
            OUT.println(row + " | map | refused");
        }
    }

    static <E extends Enum<E>> void read(String row, ObjectMapper mapper, Class<E> type, String json) {
        try {
            var constant = mapper.readValue(json, type);
            OUT.println(row + " | " + json + " | " + (constant == null ? "null" : constant.name()));
        } catch (JacksonException refusal) {
            OUT.println(row + " | " + json + " | refused");
        }
    }
}
