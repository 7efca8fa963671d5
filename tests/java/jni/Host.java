import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.AbstractCollection;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumSet;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;

/** Calls native.rs. Each method there returns its result, or else the text of its error. */
public class Host {
    public enum State { NEW, PAID { @Override public String toString() { return "paid"; } }, Größe, 𐐀 }
    enum Newer { PAID, NEW, PACKED, 𐐀 }
    enum Broken { A; static { if (A != null) throw new IllegalStateException("on purpose"); } }

    enum Unready { A; static { if (A != null) throw new IllegalStateException("not configured"); } }

    static native Object convert(Class<?> from, Object constant, Class<?> to);
    static native Object complement(Class<?> type, Object constants);
    static native Object verify(Class<?> type);
    static native Object shared(Object constant);
    static native Object missing();
    static native Object unready();
    static native Object plugin();
    static native Object whilePending(Object constants);
    static native Object distinctHandles(Object constants, Object stranger);

    static void same(Object got, Object expected) {
        if (!Objects.equals(got, expected)) throw new AssertionError("got " + got + ", expected " + expected);
    }

    static void says(Object got, String expected) {
        if (!(got instanceof String text && text.contains(expected))) throw new AssertionError("got " + got + ", expected " + expected);
    }

    public static void main(String[] args) throws Exception {
        System.load(args[0]);
        for (var state : State.values()) same(convert(State.class, state, State.class), state);
        same(verify(State.class), null);

        same(convert(Newer.class, Newer.PAID, State.class), State.PAID);
        same(convert(State.class, State.𐐀, Newer.class), Newer.𐐀);
        says(convert(Newer.class, Newer.PACKED, State.class), "has the constant PACKED, and Rust's doesn't");
        says(convert(State.class, State.Größe, Newer.class), "Java's Host$Newer has no constant Größe");
        says(verify(Newer.class), "PACKED is only in Java; Größe is only in Rust; PAID is ordinal 0 in Java and 1 in Rust");

        same(complement(State.class, List.of(State.PAID, State.PAID)), EnumSet.complementOf(EnumSet.of(State.PAID)));
        same(complement(State.class, EnumSet.allOf(State.class)).getClass(), EnumSet.noneOf(State.class).getClass());
        says(complement(Newer.class, List.of()), "has no constant Größe");

        says(convert(State.class, null, State.class), "expected a constant of Host$State, but got null");
        says(convert(State.class, Newer.NEW, State.class), "but got an object of class Host$Newer");
        says(complement(State.class, null), "expected a collection of Host$State, but got null");
        says(complement(State.class, State.NEW), "expected a collection of");
        says(complement(State.class, Arrays.asList(State.NEW, null)), "but got null");
        says(complement(State.class, new AbstractCollection<State>() {
            public Iterator<State> iterator() { throw new IllegalStateException("on purpose"); }
            public int size() { return 1; }
        }), "on purpose");
        says(missing(), "the class no.Such can't be loaded");
        says(missing(), "with_class");
        says(unready(), "not configured");
        same(convert(State.PAID.getClass(), State.NEW, State.class), State.NEW);
        try {
            throw new AssertionError("got " + whilePending(List.of(State.NEW)) + ", expected the caller's exception");
        } catch (RuntimeException pending) {
            same(pending.getMessage(), "the caller's");
        }
        says(verify(null), "but got null");
        says(verify(String.class), "java.lang.String is not an enum");
        says(verify(Broken.class), "on purpose");

        var here = new URL[] {Host.class.getProtectionDomain().getCodeSource().getLocation()};
        var twin = new URLClassLoader(here, null).loadClass("Host$State");
        same(convert(State.class, State.PAID, twin), twin.getEnumConstants()[1]);
        says(convert(twin, State.PAID, State.class), "from another class loader");

        says(plugin(), "can't be loaded");
        Thread.currentThread().setContextClassLoader(new ClassLoader() {
            @Override protected Class<?> findClass(String name) throws ClassNotFoundException {
                if (!name.equals("Nest$Newer")) return super.findClass(name);
                // A class that only this loader has: `Host$Newer` under a name of the same length.
                try (var file = Host.class.getResourceAsStream("Host$Newer.class")) {
                    var bytes = new String(file.readAllBytes(), ISO_8859_1).replace("Host$Newer", name).getBytes(ISO_8859_1);
                    return defineClass(name, bytes, 0, bytes.length);
                } catch (IOException failure) {
                    throw new ClassNotFoundException(name, failure);
                }
            }
        });
        same(((Enum<?>) plugin()).name(), "PACKED");

        var failures = Collections.synchronizedList(new ArrayList<Throwable>());
        var threads = IntStream.range(0, 8).mapToObj(number -> new Thread(() -> {
            for (int round = 0; round < 2000; round++) same(shared(State.values()[round % 4]), State.values()[round % 4]);
        })).toList();
        threads.forEach(thread -> thread.setUncaughtExceptionHandler((own, failure) -> failures.add(failure)));
        threads.forEach(Thread::start);
        for (var thread : threads) thread.join();
        same(failures, List.of());

        int handles = Integer.parseInt((String) distinctHandles(Collections.nCopies(50, State.NEW), "stranger"));
        same(handles < 200, true);
        System.out.println("the bridge holds");
    }
}
