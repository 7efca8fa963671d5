package guava;

import static com.google.common.base.Preconditions.checkNotNull;
import static com.google.common.base.Preconditions.*;
import static com.google.common.collect.ImmutableMap.toImmutableMap;
import static java.util.stream.Collectors.*;

import com.google.common.base.Functions;
import com.google.common.base.Preconditions;
import com.google.common.collect.*;
import com.google.common.collect.ImmutableMap.Builder;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.Map;

/** The rules for Guava, written as those of Rules.java are. */
public class Tables {
    static class Builders {
        enum Known {
            A(1, 7), B(2); private final int[] codes; Known(int... codes) { this.codes = codes; } int[] codes() { return codes; }
            static final Map<Integer, Known> ALL;
            static { var all = new ImmutableMap.Builder<Integer, Known>(); for (var each : values()) for (int code : each.codes()) all.put(code, each); ALL = all.build(); }
            static Known find(int code) { return ALL.get(code); }
        }
        enum Unknown { A; static final Builder<Integer, Unknown> OPEN = ImmutableMap.builder(); void enrol() { OPEN.put(1, A); } static Unknown find(int code) { return OPEN.build().get(code); } }
    }
    static class Chains {
        enum Known { A, B; static final ImmutableMap<String, Known> ALL = ImmutableMap.<String, Known>builder().put("one", A).put("two", B).buildOrThrow(); static Known find(String text) { return ALL.getOrDefault(text, B); } }
    }
    static class BuiltTwice {
        enum Known {
            A, B; private static final Map<Integer, Known> EARLY, LATE;
            static { Builder<Integer, Known> all = new Builder<>(); EARLY = all.put(1, A).build(); LATE = all.put(2, B).build(); }
            static Known find(int code) { return EARLY.get(code); }
            int value() { return LATE.size(); }
        }
    }
    static class Refusals {
        enum Known {
            A, B;
            int value() {
                try { ImmutableMap.builder().put(A, 1).put(this, 2).build(); } catch (IllegalArgumentException twice) { return 1; }
                try { ImmutableMap.builder().put(A, null); return 0; } catch (NullPointerException none) {}
                Map<Integer, Known> all = ImmutableMap.of(1, A);
                try { all.put(2, B); } catch (UnsupportedOperationException fixed) {}
                return 10 + all.size();
            }
        }
    }
    static class Copies {
        enum Known {
            A, B; static final Map<Long, Known> ALL;
            static { Map<Long, Known> all = Maps.newHashMapWithExpectedSize(2); all.put(1L, A); ALL = ImmutableMap.copyOf(all); all.put(2L, B); }
            static Known find(long code) { return ALL.get(code); }
        }
        enum Unknown { A; static final Map<Integer, Unknown> ALL = Maps.newHashMap(); static { ALL.put(1, A); } static Unknown find(int code) { return ALL.get(code); } }
    }
    static class Indexes {
        enum Known { ONE, TWO; static final Map<String, Known> ALL = Maps.uniqueIndex(EnumSet.allOf(Known.class), Known::name); static Known find(String text) { return ALL.get(text); } }
        enum Unknown { ONE; static final Map<String, Unknown> ALL = Maps.uniqueIndex(Arrays.asList(values()), Functions.toStringFunction()); static Unknown find(String text) { return ALL.get(text); } }
    }
    static class Collected {
        enum Known {
            A, B, C;
            static final Map<Integer, Known> HALVES = Arrays.stream(values()).collect(toImmutableMap(each -> each.ordinal() / 2, Functions.identity(), (first, second) -> first));
            private static final Map<String, Known> NAMED = Arrays.stream(values()).collect(toMap(Enum::name, Functions.identity()));
            static Known find(int code) { return HALVES.get(code); }
            Known value() { return NAMED.get("B"); }
        }
    }
    static class Checks {
        enum Known {
            A("one"), B("two"); final String value;
            Known(String text) { Preconditions.checkArgument(!text.isEmpty(), "empty"); value = checkNotNull(text, "no %s", text); }
            static Known find(String text) {
                checkNotNull(text);
                Known found = null;
                for (var each : values()) if (each.value.equals(text)) found = each;
                Preconditions.checkArgument(found != B, "not " + text);
                try { checkState(found != null, "no %s", text); } catch (IllegalStateException absent) { return B; }
                return found;
            }
        }
    }
    static class Namesakes {
        static class Maps { static <K, V> Map<K, V> newHashMap() { return new HashMap<>() { @Override public V get(Object key) { return null; } }; } }
        static class Preconditions { static String checkNotNull(String text) { return text.trim(); } }
        enum Unknown {
            A(" one"); final String value; Unknown(String text) { value = Preconditions.checkNotNull(text); }
            private static final Map<Integer, Unknown> ALL = Maps.newHashMap(); static { ALL.put(1, A); }
            static Unknown find(int code) { return ALL.get(code); }
        }
        enum Known { A(" one", 1); final String text; final int value; Known(String text, int code) { this.text = Preconditions.checkNotNull(text); value = code; } }
    }
}
