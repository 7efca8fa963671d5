import java.lang.reflect.Array;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Prints the names and fields of each enum among the named classes, as values.rs spells them. */
public class Values {
    public static void main(String[] classes) throws ReflectiveOperationException {
        for (var name : classes) {
            var type = Class.forName(name, false, Values.class.getClassLoader());
            if (!type.isEnum()) continue;
            var constants = (Enum<?>[]) type.getEnumConstants();
            System.out.println(name + ": " + Arrays.stream(constants).map(Enum::name).collect(Collectors.joining(" ")));
            for (var field : type.getDeclaredFields()) {
                if (Modifier.isStatic(field.getModifiers())) continue;
                field.setAccessible(true);
                for (var constant : constants) {
                    System.out.println(name + "." + constant.name() + "." + field.getName() + ": " + spell(field.get(constant)));
                }
            }
        }
    }

    static String spell(Object value) {
        if (value == null) return "null";
        if (value instanceof Enum<?> constant) return "constant " + constant.name();
        if (value instanceof Character unit) return "Character " + (int) unit;
        if (value instanceof Float real) return "Float " + Float.floatToIntBits(real);
        if (value instanceof Double real) return "Double " + Double.doubleToLongBits(real);
        if (value instanceof Number || value instanceof Boolean) return value.getClass().getSimpleName() + " " + value;
        if (value instanceof String text) {
            return text.chars()
                .mapToObj(unit -> unit > ' ' && unit < 127 && unit != '\\' ? Character.toString(unit) : "\\" + unit + ";")
                .collect(Collectors.joining("", "\"", "\""));
        }
        if (!value.getClass().isArray()) return "object";
        return IntStream.range(0, Array.getLength(value))
            .mapToObj(index -> spell(Array.get(value, index)))
            .collect(Collectors.joining(", ", "{", "}"));
    }
}
