import com.google.gson.GsonBuilder;
import com.google.gson.annotations.SerializedName;
import com.google.gson.reflect.TypeToken;
import java.util.EnumMap;
import java.util.EnumSet;

/** Prints gson.txt: for each row of the porting guide, what Gson 2 writes and what it reads. */
public class Gson {
    enum Plain { NEW, IN_TRANSIT }
    enum Renamed { @SerializedName(value = "free-tier", alternate = "basic") FREE, PRO }

    public static void main(String[] args) {
        var plain = new com.google.gson.Gson();
        row("name", plain, Plain.class, "\"new\"", "\"OLD\"", "1");
        row("renamed", plain, Renamed.class, "\"basic\"", "\"gold\"");
        row("complex keys", new GsonBuilder().enableComplexMapKeySerialization().create(), Renamed.class);

        var ours = "{\"free-tier\":0,\"PRO\":1}";
        EnumMap<Renamed, Integer> read = plain.fromJson(ours, new TypeToken<EnumMap<Renamed, Integer>>() {}.getType());
        System.out.println("read keys | " + ours + " | " + read.keySet());
    }

    static <E extends Enum<E>> void row(String row, com.google.gson.Gson gson, Class<E> type, String... inputs) {
        var map = new EnumMap<E, Integer>(type);
        for (var constant : type.getEnumConstants()) {
            map.put(constant, constant.ordinal());
            read(row, gson, type, gson.toJson(constant));
        }
        for (var input : inputs) read(row, gson, type, input);
        System.out.println(row + " | set | " + gson.toJson(EnumSet.allOf(type)));
        System.out.println(row + " | map | " + gson.toJson(map));
    }

    /** Gson reads what it doesn't know as null. */
    static <E extends Enum<E>> void read(String row, com.google.gson.Gson gson, Class<E> type, String json) {
        var constant = gson.fromJson(json, type);
        System.out.println(row + " | " + json + " | " + (constant == null ? "refused" : constant.name()));
    }
}
