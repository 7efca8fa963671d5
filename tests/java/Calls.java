import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * Prints what each enum among the named classes holds and answers, as calls.rs spells it.
 *
 * <p>Each call is made twice. In between, all that another class may do is done to the enum, and an
 * answer that then differs is printed as "varies".
 */
public class Calls {
    static final long[] INTEGERS = {Integer.MIN_VALUE, -129, -1, 0, 1, 2, 3, 4, 5, 7, 9, 257, 65538, 1L << 32};
    static final String[] TEXTS = {"", "A", "a", "B", "c", "one", "ONE", "One", " one", "onerous", "two", "TWO", "7"};

    public static void main(String[] classes) throws ReflectiveOperationException {
        for (var name : classes) {
            var type = Class.forName(name, false, Calls.class.getClassLoader());
            if (!type.isEnum()) continue;
            var constants = (Enum<?>[]) type.getEnumConstants();
            for (var field : type.getDeclaredFields()) {
                if (Modifier.isStatic(field.getModifiers())) continue;
                field.setAccessible(true);
                for (var constant : constants) {
                    System.out.println(name + "." + constant.name() + "." + field.getName() + ": " + Values.spell(field.get(constant)));
                }
            }
            var before = answers(type, constants);
            disturb(type, constants);
            var after = answers(type, constants);
            before.forEach((call, answer) -> System.out.println(name + "." + call + ": " + (answer.equals(after.get(call)) ? answer : "varies")));
        }
    }

    static List<Method> offered(Class<?> type) {
        var all = new ArrayList<>(List.of(type.getDeclaredMethods()));
        all.removeIf(method -> method.isSynthetic() || Modifier.isPrivate(method.getModifiers()) || method.getName().equals("values"));
        all.forEach(method -> method.setAccessible(true));
        all.sort(Comparator.comparing(Method::toString));
        return all;
    }

    static Map<String, String> answers(Class<?> type, Enum<?>[] constants) throws ReflectiveOperationException {
        var answers = new TreeMap<String, String>();
        for (var method : offered(type)) {
            var name = method.getName();
            if (name.startsWith("find")) {
                for (var key : keys(method.getParameterTypes()[0])) {
                    answers.put(name + "(" + key + ")", Values.spell(call(method, null, key)));
                }
            } else if (isGetter(method)) {
                for (var constant : constants) {
                    answers.put(constant.name() + "." + name + "()", Values.spell(call(method, constant)));
                }
            }
        }
        for (var field : type.getFields()) {
            if (!field.getName().equals("Companion")) continue;
            for (var method : offered(field.getType())) {
                if (!method.getName().startsWith("find")) continue;
                for (var key : keys(method.getParameterTypes()[0])) {
                    answers.put(method.getName() + "(" + key + ")", Values.spell(call(method, field.get(null), key)));
                }
            }
        }
        return answers;
    }

    static boolean isGetter(Method method) {
        return !Modifier.isStatic(method.getModifiers()) && method.getParameterCount() == 0 && method.getReturnType() != void.class;
    }

    static List<?> keys(Class<?> type) {
        var all = Arrays.stream(INTEGERS);
        if (type == String.class) return List.of(TEXTS);
        if (type == long.class || type == Long.class) return all.boxed().toList();
        if (type == short.class) return all.filter(key -> key == (short) key).mapToObj(key -> (short) key).toList();
        if (type == byte.class) return all.filter(key -> key == (byte) key).mapToObj(key -> (byte) key).toList();
        return all.filter(key -> key == (int) key).mapToObj(key -> (int) key).toList();
    }

    /** A throw is null, and so is an empty Optional. */
    static Object call(Method method, Object receiver, Object... arguments) throws IllegalAccessException {
        try {
            var result = method.invoke(receiver, arguments);
            return result instanceof Optional<?> optional ? optional.orElse(null) : result;
        } catch (InvocationTargetException thrown) {
            return null;
        }
    }

    static void disturb(Class<?> type, Enum<?>[] constants) throws ReflectiveOperationException {
        for (var constant : constants) {
            for (var method : offered(type)) {
                if (method.getParameterCount() == 0) scribble(call(method, constant));
            }
            for (var field : type.getDeclaredFields()) {
                if (Modifier.isPrivate(field.getModifiers()) || field.isSynthetic()) continue;
                field.setAccessible(true);
                scribble(field.get(constant));
                if (!Modifier.isFinal(field.getModifiers()) && field.getType() == int.class) field.setInt(constant, 99);
                if (!Modifier.isFinal(field.getModifiers()) && field.getType() == String.class) field.set(constant, "99");
            }
        }
    }

    static void scribble(Object value) {
        try {
            if (value instanceof int[] numbers) Arrays.fill(numbers, 99);
            if (value instanceof Collection<?> collection) collection.clear();
            if (value instanceof Map<?, ?> map) map.clear();
            if (value instanceof Object[] objects) {
                for (var object : objects) scribble(object);
                Arrays.fill(objects, null);
            }
        } catch (UnsupportedOperationException readOnly) {
            // It can't be changed, which is what a caller may count on.
        }
    }
}
