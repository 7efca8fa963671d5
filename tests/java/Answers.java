import com.acme.Samples;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectOutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.time.DayOfWeek;
import java.time.temporal.ChronoUnit;
import java.util.Arrays;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Collectors;

/** Prints answers.txt: a "# topic" line, and then the answers that conformance.rs must repeat. */
public class Answers {
    static final PrintStream OUT = new PrintStream(System.out, true, StandardCharsets.UTF_8);

    public static void main(String[] args) throws IOException {
        everything(DayOfWeek.class);
        everything(Thread.State.class);
        everything(Samples.Empty.class);
        everything(Samples.Level.class);
        everything(Samples.Nested.Operation.class);
        everything(Samples.Spelling.class);
        say("# collections " + Samples.Wide.class.getName());
        collections(Samples.Wide.class);

        say("# fields");
        for (var level : Samples.Level.values()) {
            say(level.name(), level.code);
        }

        say("# locals");
        for (var local : Samples.locals()) {
            say(local.getName(), local.getSimpleName(), Arrays.toString(local.getEnumConstants()));
        }

        say("# other objects");
        say("null", stream(null));
        say("a string", stream("MONDAY"));
        say("an array", stream(new DayOfWeek[0]));
        say("a class", stream(DayOfWeek.class));
        say("an ordinary object", stream(1));
        say("class java.time.temporal.ChronoUnit", stream(ChronoUnit.DAYS));

        say("# after a reset");
        var bytes = new ByteArrayOutputStream();
        try (var objects = new ObjectOutputStream(bytes)) {
            objects.reset();
            objects.writeObject(DayOfWeek.FRIDAY);
        }
        say(HexFormat.of().formatHex(bytes.toByteArray()));
    }

    static <E extends Enum<E>> void everything(Class<E> type) throws IOException {
        say("# contract " + type.getName());
        contract(type);
        say("# collections " + type.getName());
        collections(type);
        say("# streams " + type.getName());
        for (E constant : type.getEnumConstants()) {
            say(stream(constant));
        }
    }

    static <E extends Enum<E>> void contract(Class<E> type) {
        say(type.getCanonicalName(), type.getSimpleName(), type.getPackageName());
        E[] all = type.getEnumConstants();
        for (E constant : all) {
            E found = Enum.valueOf(type, constant.name());
            say(found.ordinal(), constant.name(), constant, constant.compareTo(all[all.length / 2]),
                constant.describeConstable().orElseThrow());
        }
        for (String wrong : List.of("", "monday", " L", "low", "京都")) {
            try {
                say(Enum.valueOf(type, wrong));
            } catch (IllegalArgumentException error) {
                say(error.getMessage());
            }
        }
    }

    static <E extends Enum<E>> void collections(Class<E> type) {
        E[] all = type.getEnumConstants();
        EnumSet<E> set = EnumSet.noneOf(type);
        EnumMap<E, Integer> map = new EnumMap<>(type);
        BitSet bits = new BitSet();
        for (int ordinal = all.length - 1; ordinal >= 0; ordinal -= 3) {
            set.add(all[ordinal]);
            map.put(all[ordinal], ordinal * 10);
            bits.set(ordinal);
        }
        say(set, EnumSet.complementOf(set));
        say(map, map.keySet(), map.values());
        say(Arrays.toString(bits.toLongArray()));
        if (all.length > 1) {
            say(EnumSet.range(all[1], all[all.length - 1]));
            try {
                say(EnumSet.range(all[1], all[0]));
            } catch (IllegalArgumentException error) {
                say(error.getMessage());
            }
        }
    }

    static String stream(Object object) throws IOException {
        var bytes = new ByteArrayOutputStream();
        try (var objects = new ObjectOutputStream(bytes)) {
            objects.writeObject(object);
        }
        return HexFormat.of().formatHex(bytes.toByteArray());
    }

    static void say(Object... cells) {
        OUT.print(Arrays.stream(cells).map(String::valueOf).collect(Collectors.joining(" | ")) + "\n");
    }
}
