package rules;

import static java.lang.Math.max;
import static java.lang.Math.min;
import static java.util.Arrays.stream;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;
import static rules.Elsewhere.Shade.DARK;
import static rules.Elsewhere.listener;
import static rules.Elsewhere.max;

import java.lang.invoke.MethodHandles;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicIntegerFieldUpdater;
import java.util.function.Function;
import java.util.logging.Logger;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Each rule of the reader, with an enum on either side of it. What is called `value` or `find` must be
 * known in a `Known`, unknown in an `Unknown`, and known only from the class files in a `Compiled`.
 */
public class Rules {
    static class JdkMethods {
        enum Known { A(97); final String value; Known(int point) { value = Character.toString(point) + Integer.toString('b') + "X".toLowerCase(); } }
        enum Unknown { A('8'); final int value; Unknown(char digit) { value = Character.getNumericValue(digit); } }
    }
    static class Locales {
        enum Known { TITLE; String value() { return name().toLowerCase(Locale.ROOT).replace('t', '-'); } }
        enum Unknown { TITLE; String value() { return name().toLowerCase(Locale.forLanguageTag("tr")); } }
    }
    static class HiddenMethods {
        enum Known { A("a"); final String value; Known(String text) { value = requireNonNull(text); } }
        static class Around {
            static String requireNonNull(String text) { return "not " + text; }
            enum Unknown { A("a"); final String value; Unknown(String text) { value = requireNonNull(text); } }
        }
    }
    static class HiddenImports {
        enum Known implements Elsewhere.Blank { A(DARK); final boolean value = true; Known(Elsewhere.Shade shade) {} }
        enum Unknown implements Elsewhere.Shades { A(DARK); final Elsewhere.Shade value; Unknown(Elsewhere.Shade shade) { value = shade; } }
    }
    static class HiddenFields {
        static final int LIMIT = 1;
        static class Secretive { private static final int LIMIT = 2; }
        interface Open { int LIMIT = 3; }
        static class One extends Secretive { enum Known { A; final int value = LIMIT; } }
        static class Both extends Secretive implements Open { enum Known { A; final int value = LIMIT; } }
    }
    static class GenericConstructors {
        enum Known { A; int value; Known() { <Long>this(4); } <T> Known(int number) { value = number; } }
        enum Compiled { A(1L); final int value; <Integer extends Number> Compiled(Integer any) { value = 1; } Compiled(Object any) { value = 2; } }
    }
    static class DefaultMethods {
        enum Known implements Elsewhere.Blank { A; private int value = 1; static { A.touch(); } void touch() {} }
        enum Compiled implements Elsewhere.Bumps { A; int value = 1; static { A.bump(); } }
        enum Unknown implements Elsewhere.Resets { A; int value = 1; static { if (System.nanoTime() != 0) A.reset(); } }
    }
    static class Arguments {
        enum Known { A("Ab"); int value = 1; Known(String text) { text.trim().length(); } }
        enum Unknown { A(Elsewhere.Club.CHESS); int value = 1; Unknown(Elsewhere.Club club) { if (System.nanoTime() != 0) club.join(this); } }
    }
    static class ImportedObjects {
        enum Known { A; int value = 1; static final List<Known> ALL = new ArrayList<>(); static { ALL.add(A); } }
        enum Unknown { A; int value = 1; static { listener.accept(A); } }
    }
    static class Callbacks {
        enum Known { A; int value = 1; static { String.valueOf(A); } @Override public String toString() { return name() + "!"; } }
        enum Unknown { A; int value = 1; static { String.valueOf(A); } @Override public String toString() { return Elsewhere.trace(this); } }
    }
    static class Runnables {
        enum Compiled implements Runnable { A; int value = 1; static { new Thread(A).run(); } public void run() {} }
        enum Unknown implements Runnable { A; int value = 1; static { new Thread(A).run(); } public void run() { Elsewhere.work(this); } }
    }
    static class Superinterfaces {
        interface Quiet { default void rest() {} }
        interface Eager { int FIRST = Unknown.counter = 5; default void rest() {} }
        enum Compiled implements Quiet { A, B; static int counter; final int value = next(); static int next() { return counter++; } }
        enum Unknown implements Eager { A, B; static int counter; final int value = next(); static int next() { return counter++; } }
    }
    static class Handles {
        enum Known { A; final int value = 1; volatile int other; static { AtomicIntegerFieldUpdater.newUpdater(Known.class, "other").set(A, 5); } }
        enum Unknown {
            A; private int value = 1;
            static { try { MethodHandles.lookup().findVarHandle(Unknown.class, "value", int.class).set(A, 5); } catch (ReflectiveOperationException e) { throw new Error(e); } }
        }
    }
    static class Reflection {
        enum Known { A; final int value = 1; static { Known.class.getSimpleName(); } }
        enum Unknown {
            A; final Integer value = 1;
            static { try { var field = Unknown.class.getDeclaredField("value"); field.setAccessible(true); field.set(A, 5); } catch (ReflectiveOperationException e) { throw new Error(e); } }
        }
    }
    static class Clones {
        enum Known { A; private final int[] value = {1}; static { Elsewhere.stain(A); } int[] copy() { return value.clone(); } }
        enum Unknown { A; private final int[][] value = {{1}}; static { Elsewhere.stain(A); } int[][] rows() { return value.clone(); } }
    }
    static class Setters {
        enum Known { A(3); private int size; Known(int size) { this.size = size; } int value() { return 2 * size; } }
        enum Unknown { A(3); private int size; Unknown(int size) { this.size = size; } int value() { return 2 * size; } void grow() { size++; } }
    }
    static class Shadows {
        enum Known { A(3); private int size; Known(int size) { this.size = size; } int value() { return size; } static int twice(int size) { size *= 2; return size; } void count() { int size = 0; size++; } }
        enum Unknown { A(3); private int size; Unknown(int size) { this.size = size; } int value() { return size; } void grow() { for (int size = 0; size < 1; size++) { int other = size; } { int size = 0; } size++; } }
    }
    static class OpenFields {
        enum Known { A(3); final int size; Known(int size) { this.size = size; } int value() { return size; } }
        enum Unknown { A(3); int size; Unknown(int size) { this.size = size; } int value() { return size; } }
    }
    static class Getters {
        enum Known { A(3); private final int[] all; Known(int... all) { this.all = all; } int[] value() { return all.clone(); } }
        enum Unknown { A(3); private final int[] all; Unknown(int... all) { this.all = all; } int[] value() { return all; } }
    }
    static class Overrides {
        enum Known {
            A, B { @Override int base() { return super.base() + 10; } };
            int base() { return ordinal(); }
            String value(Known this) { return this == A ? name() : "b" + base(); }
        }
        enum Unknown { A; private static int calls; int value() { return ++calls; } }
    }
    static class Branches {
        enum Known { A, B, C; int value() { switch (this) { case A: return 4; case B: throw new IllegalStateException(); default: return 6; } } }
    }
    static class ConstantSets {
        enum Known { A, B; static final Set<Known> LATE = Collections.unmodifiableSet(EnumSet.of(B)); boolean value() { return LATE.contains(this); } }
        enum Unknown { A, B; static final Set<Unknown> LATE = EnumSet.of(B); boolean value() { return LATE.contains(this); } }
    }
    static class Loops {
        enum Known { A(1), B(7), C(7); final int code; Known(int code) { this.code = code; } static Known find(long code) { for (var own : values()) if (own.code == code) return own; return A; } }
        enum Unknown { A(1), B(7); final int code; Unknown(int code) { this.code = code; } static Unknown find(int code) { for (var own : values()) if (own.code == (code & 255)) return own; return null; } }
    }
    static class Indexes {
        enum Known { A, B, C; private static final Known[] ALL = values(); static Known find(byte number) { return ALL[number - 1]; } }
        enum Unknown { A, B; static Unknown find(int number) { return number < 2 ? A : B; } }
    }
    static class Narrowing {
        enum Known { A, B; static Known find(int number) { return number < 0 || number > 100 || (byte) number != 1 ? null : B; } }
        enum Unknown { A, B; static Unknown find(int number) { return (byte) number == 1 ? B : null; } }
    }
    static class Maps {
        enum Known {
            ONE, TWO;
            private static final Map<String, Known> NAMED = Arrays.stream(values()).collect(Collectors.toMap(Known::name, Function.identity()));
            static Known find(String name) { return NAMED.get(name.toUpperCase()); }
        }
        enum Unknown {
            ONE; private static final Map<String, Unknown> NAMED = new HashMap<>();
            void register() { NAMED.put("one", this); }
            static Unknown find(String name) { return NAMED.get(name); }
        }
    }
    static class Literals {
        enum Known {
            A, B; private static final Map<Integer, Known> CODED = Map.copyOf(Map.of(2, B, 7, A));
            static Known find(int code) { return CODED.containsKey(code) ? CODED.get(code) : List.of(A).get(code); }
        }
        enum Unknown { A; static Unknown find(int code) { try { return List.of(A).get(code); } catch (ArrayIndexOutOfBoundsException perhaps) { return A; } } }
    }
    static class Repetitions {
        enum Known { A, B; int value() { try { return Set.of(A, this).size(); } catch (IllegalArgumentException twice) { return 0; } } }
    }
    static class MapContains {
        enum Known { A; private static final ConcurrentHashMap<String, Known> ALL = new ConcurrentHashMap<>(); static { ALL.put("one", A); } boolean value() { return ALL.containsKey("one"); } }
        enum Unknown { A; private static final ConcurrentHashMap<String, Unknown> ALL = new ConcurrentHashMap<>(); static { ALL.put("one", A); } boolean value() { return ALL.contains(this); } }
    }
    static class UsedStreams {
        enum Unknown { A; boolean value() { var all = Arrays.stream(values()); all.findFirst(); try { return all.anyMatch(each -> true); } catch (IllegalStateException used) { return false; } } }
    }
    static class LateStreams {
        enum Known { A, B; Known value() { var array = values(); var all = Arrays.stream(array); array[0] = B; return all.findFirst().get(); } }
        enum Unknown { A, B; boolean value() { var array = values(); return Arrays.stream(array).anyMatch(each -> { array[1] = A; return each == B; }); } }
    }
    static class AnyElement {
        enum Unknown { A("a"), B(null); final String text; Unknown(String text) { this.text = text; } Unknown value() { return Arrays.stream(values()).filter(each -> each.text.equals("a")).findAny().get(); } }
    }
    static class AnyElementInInitialiser {
        enum Known { A, B; private static final Known LAST = Arrays.stream(values()).filter(each -> each.ordinal() == 1).findAny().get(); Known value() { return LAST; } }
        enum Unknown { A, B; private static Unknown seen; static { Arrays.stream(values()).filter(each -> (seen = each) == A).findAny(); } Unknown value() { return seen; } }
    }
    static class KeptStreams {
        enum Known { A, B; private static final Stream<Known> ALL = Arrays.stream(values()); private static final Known FIRST = ALL.findFirst().get(); Known value() { return FIRST; } }
    }
    static class SparseMaps {
        enum Known { A, B; private static final Map<Known, String> ALL = new EnumMap<>(Known.class), NONE = Map.copyOf(ALL); static { ALL.put(A, "a"); ALL.put(B, null); } String value() { return NONE.isEmpty() ? ALL.get(this) : "b"; } }
    }
    static class SharedObjects {
        enum Unknown {
            A;
            boolean value() { return Optional.empty() == Optional.empty(); }
            boolean valueOfCopy() { var all = List.of(this); return List.copyOf(all) == all; }
        }
    }
    static class RepeatsAndNulls {
        enum Known { A; int value() { try { return Set.of(A, null).size(); } catch (NullPointerException refused) { return -1; } } }
        enum Unknown { A; int value() { try { return Set.of(A, A, null).size(); } catch (NullPointerException refused) { return -1; } catch (IllegalArgumentException repeated) { return -2; } } }
    }
    static class ArrayStores {
        enum Known { A; Known value() { Known[] all = {null}; try { all[0] = this; } catch (RuntimeException refused) { return null; } return all[0]; } }
        enum Unknown { A; int value() { Object[] all = values(); try { all[0] = "a"; return 1; } catch (RuntimeException refused) { return 2; } } }
    }
    static class ThrownArguments {
        enum Compiled { A; int value() { int count = 0; try { throw new IllegalStateException(count++ > 0 ? "a" : "b"); } catch (IllegalStateException caught) { return count; } } }
    }
    static class CastSwitches {
        enum Compiled {
            A;
            long value() { return (long) switch (ordinal()) { case 0 -> 16777217; default -> 1f; }; }
            double valueOfSum() { double sum = 0; sum += switch (ordinal()) { case 0 -> 16777217; default -> 1f; }; return sum; }
        }
    }
    static class UnboxedNulls {
        enum Compiled { A; Object value() { Map<String, Integer> none = new HashMap<>(); try { return ordinal() == 0 ? none.get("a") : 0; } catch (NullPointerException absent) { return -1; } } }
    }
    static class NestedInitialisers {
        enum Unknown { A; private static int count; enum Part { ONLY; static { count = 3; } } private static final Part PART = Part.ONLY; private static final int SEEN = count; int value() { return SEEN; } }
    }
    static class NestedInitialisersInBlocks {
        enum Unknown { A; private static int count; enum Part { ONLY; static { count = 3; } } private static final int SEEN; static { var part = Part.ONLY; SEEN = count; } int value() { return SEEN; } }
    }
    static class Views {
        enum Known { A; int value() { Object all = Collections.unmodifiableList(List.of(A)); return ((List<?>) all).size(); } }
        enum Unknown { A; int value() { Object all = Collections.unmodifiableCollection(List.of(A)); try { return ((List<?>) all).size(); } catch (ClassCastException other) { return -1; } } }
    }
    static class FixedMaps {
        enum Known { A; int value() { var all = Arrays.stream(values()).collect(Collectors.toUnmodifiableMap(Known::name, Function.identity())); try { all.put("B", A); } catch (UnsupportedOperationException fixed) {} return all.size(); } }
    }
    static class Sequences {
        enum Unknown implements CharSequence {
            A; public int length() { return 1; } public char charAt(int index) { return 'x'; } public CharSequence subSequence(int start, int end) { return this; }
            String value() { return new StringBuilder().append((CharSequence) this).toString(); }
        }
    }
    static class PrivateNamesakes {
        enum Known { A { String label() { return "body"; } @Override String value() { return label(); } }, B; private String label() { return "enum"; } String value() { return label(); } }
    }
    static class Switches {
        enum Known { A, B; static Known find(String text) { switch (text) { case "one": case "7": return A; case "two": return B; default: throw new IllegalArgumentException("No " + text); } } }
        enum Unknown { A; static Unknown find(String text) { return text.trim().equals("one") ? A : null; } }
    }
    static class Arrows {
        enum Known {
            A, B, C; private static final int SEVEN = 7;
            int value() { return 2 * switch (this) { case A -> 1; case B, C -> 'b'; } + Math.max(3, switch (this) { case A -> 4; default -> 0; }); }
            static Known find(int code) { return switch (code) { case 1 -> A; case (SEVEN) -> B; case 2, 3 -> { yield C; } default -> null; }; }
        }
    }
    static class LazyStreams {
        enum Known {
            A(1), B(1), C(2); final int code; Known(int code) { this.code = code; }
            private static final Map<Integer, Known> ALL = new HashMap<>();
            static { Arrays.stream(values()).filter(each -> !ALL.containsKey(each.code)).forEach(each -> ALL.put(each.code, each)); }
            static Known find(int code) { return ALL.get(code); }
            Known value() { var all = new ArrayList<Known>(); var stream = all.stream(); all.add(this); return stream.findFirst().orElse(null); }
        }
        enum Unknown { A, B; int value() { int[] calls = {0}; Arrays.stream(values()).filter(each -> calls[0]++ == 0).findAny(); return calls[0]; } }
    }
    static class FixedLists {
        enum Known { A, B; private static final List<Known> ALL = Arrays.asList(A); static { try { ALL.add(B); } catch (UnsupportedOperationException fixed) {} } boolean value() { return ALL.contains(this); } }
    }
    static class SortedMaps {
        enum Known { A, B; private static final Map<String, Known> ALL = new TreeMap<>(); static { for (var each : values()) ALL.put(each.name(), each); } static Known find(String name) { return ALL.get(name); } }
        enum Unknown {
            A; private static final Map<String, Unknown> ANY_CASE = new TreeMap<>(String.CASE_INSENSITIVE_ORDER); private static final Map<Integer, Unknown> CODED = new TreeMap<>();
            static { ANY_CASE.put("one", A); CODED.put(1, A); }
            static Unknown find(String name) { return ANY_CASE.get(name); }
            int value() { try { return CODED.containsKey(1L) ? 1 : 2; } catch (ClassCastException other) { return 3; } }
        }
    }
    static class EarlyReads {
        enum Known { A, B; private static int highest; static { for (var each : values()) if (highest < each.ordinal() + 1) highest += 2; } int value() { return highest; } }
        enum Unknown { A; private static int made; Unknown() { count(); } private static void count() { if (System.nanoTime() != 0) made = 5; } private static final int COPY = made; int value() { return COPY; } }
    }
    static class Helpers {
        enum Known { A, B; private static final Map<Integer, Known> ALL = new HashMap<>(); static { enrol(A); enrol(B); } private static void enrol(Known each) { ALL.put(ALL.size(), each); } static Known find(int code) { return ALL.get(code); } }
        enum Unknown { A; private static final Map<Integer, Unknown> ALL = new HashMap<>(); static { enrol(1); } private static void enrol(int code) { ALL.put(code, A); } void again() { enrol(2); } static Unknown find(int code) { return ALL.get(code); } }
    }
    static class KeptFunctions {
        enum Unknown { A; private static final Map<Integer, Unknown> ALL = new HashMap<>(); private static final List<Runnable> LATER = new ArrayList<>(); static { LATER.add(() -> ALL.put(1, A)); } void run() { LATER.get(0).run(); } static Unknown find(int code) { return ALL.get(code); } }
    }
    static class LentArrays {
        enum Unknown { A("one"); private final String[] names; Unknown(String... names) { this.names = names; } String[] names() { return names; } private static final List<String> VIEW = Arrays.asList(A.names()); String value() { return VIEW.get(0); } }
    }
    static class Logging {
        enum Known { A; static Known find(int code) { var found = code == 1 ? A : null; if (found == null) Logger.getGlobal().fine("no " + code); return found; } }
        enum Unknown { A; static Unknown find(int code) { Logger.getGlobal().fine("asked"); return code == 1 ? A : null; } }
    }
    static class InferredTypes {
        enum Known { A, B; static Known find(int code) { var found = Map.of(1, A).get(code); if (found == null) found = B; return found; } }
    }
    static class StreamedArrays {
        enum Known { A("one"); private final String[] names; Known(String... names) { this.names = names; } String value() { return Arrays.stream(this.names).findFirst().get(); } }
        enum Unknown { A(1); private final int[] all; Unknown(int... all) { this.all = all; } void spoil() { Stream.of(all).forEach(whole -> whole[0]++); } int value() { return all[0]; } }
    }
    static class Nulls {
        enum Known {
            A; private static final Map<Integer, Integer> NONE = Map.of();
            int value() {
                int count = 0; Known none = null;
                try { switch (none) { default: return -1; } } catch (NullPointerException thrown) { count += 1; }
                try { int number = NONE.get(1); return -2; } catch (NullPointerException thrown) { count += 2; }
                try { return none.ordinal(); } catch (NullPointerException thrown) { count += 4; }
                return count;
            }
        }
    }
    static class Truths {
        enum Known { A(Boolean.TRUE), B(Boolean.FALSE); final int value; Known(boolean plain) { value = 0; } Known(Boolean box) { value = box ? 1 : 2; } }
    }
    static class Variadics {
        enum Known { A, B, C; static Known find(int ordinal) { return among(ordinal, A, C); } private static Known among(int ordinal, Known... all) { for (var each : all) if (each.ordinal() == ordinal) return each; return null; } }
    }
    static class ImportedCollectors {
        enum Known { ONE; private static final Map<String, Known> ALL = stream(values()).collect(toMap(Enum::name, each -> each)); static Known find(String name) { return ALL.get(name); } }
    }
    static class Casts {
        enum Known { A; int value() { Object box = 5; int count = 0; do count++; while (count < 0); for (;;) return count + (int) box; } }
        enum Compiled { A; int value() { Object box = 5L; try { return (int) box; } catch (ClassCastException other) { return -1; } } }
    }
    static class ImportedOverloads {
        enum Known { A; final int value = min(1, 2); }
        enum Unknown { A; final long value = max('a', 'b'); }
    }
    static class StaticNamesakes {
        interface Sized { static int size() { return 1; } default int twice() { return 2 * size(); } }
        enum Compiled implements Sized { A; int size() { return 5; } int value() { return twice(); } }
    }
    static class Streams {
        enum Known { ONE, TWO; static Optional<Known> find(String text) { return Arrays.stream(values()).filter(own -> own.name().equalsIgnoreCase(text)).findFirst(); } }
        enum Unknown { ONE, TWO; static Optional<Unknown> find(String text) { return Arrays.stream(values()).filter(own -> text.startsWith(own.name())).findFirst(); } }
    }
    static class Catches {
        enum Known { A, B; static Known find(String text) { try { return valueOf(text); } catch (IllegalArgumentException absent) { return B; } } }
        enum Unknown { A, B; static Unknown find(String text) { try { return values()[Integer.parseInt(text) - 7]; } catch (RuntimeException absent) { return B; } } }
    }
}
