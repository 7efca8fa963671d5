//! Writes seeded finders for the enums of `enums.rs`. Many only look like tables.
//!
//! In a shape, `$key` is an expression with the parameter, `$held` one with the constant `each`,
//! `$test` compares the two, `$miss` is what follows a miss, and `$cache` is a static field.

use fastrand::Rng;

use crate::enums::pick;

const INTEGER_TYPES: [&str; 7] = ["int", "int", "byte", "short", "long", "Integer", "Long"];
const INTEGER_KEYS: [&str; 12] = [
    "key",
    "key",
    "key",
    "key",
    "key",
    "(key - #)",
    "(# + key)",
    "((int) (long) key)",
    "((byte) (long) key)",
    "(key & 3)",
    "(key % 4)",
    "(-key)",
];
const HELD_INTEGERS: [&str; 9] = [
    "each.code",
    "each.code",
    "each.code",
    "each.twice()",
    "each.ordinal()",
    "((byte) each.code)",
    "((long) each.code)",
    "Integer.valueOf(each.code + 255)",
    "each.all[0]",
];
const INTEGER_TESTS: [&str; 8] = [
    "(long) $key == $held",
    "(long) $held == $key",
    "!((long) $held != $key)",
    "$held >= $key",
    "Objects.equals($key, $held)",
    "Integer.valueOf(each.code).equals($key)",
    "(Object) $key == (Object) $held",
    "each.code == $key || each.all[1] == $key",
];

const TEXT_KEYS: [&str; 9] = [
    "key",
    "key",
    "key",
    "key",
    "key.toLowerCase(Locale.ROOT)",
    "key.toUpperCase()",
    "key.toLowerCase().toUpperCase()",
    "key.trim()",
    "(key + \"\")",
];
const HELD_TEXTS: [&str; 7] = [
    "each.text",
    "each.text",
    "each.name()",
    "each.toString()",
    "each.text.toUpperCase(Locale.ROOT)",
    "each.name().toLowerCase(Locale.ROOT)",
    "String.valueOf(each.code)",
];
const TEXT_TESTS: [&str; 9] = [
    "$held.equals($key)",
    "$key.equals($held)",
    "$held.equalsIgnoreCase($key)",
    "$key.equalsIgnoreCase($held)",
    "Objects.equals($held, $key)",
    "$held == $key",
    "$key.startsWith($held)",
    "!$held.equals($key)",
    "$held.equals($key) || each.name().equalsIgnoreCase($key)",
];

const MISSES: [&str; 6] = [
    "return null;",
    "return B;",
    "throw new IllegalArgumentException(\"no \" + key);",
    "throw new NoSuchElementException(String.format(\"%s\", key));",
    "return values()[#];",
    "return System.nanoTime() == 0 ? A : null;",
];

/// Each is a body, and the static members that it needs.
const SHAPES: [(&str, &str); 23] = [
    (
        "return $cache.get($key);",
        "$modifiers static Map<Object, E> $cache = new HashMap<>(); static { Arrays.stream(values()).filter(each -> !$cache.containsKey($held)).forEach(each -> $cache.put($held, each)); }",
    ),
    (
        "for (E each : $cache) if ($test) return each; $miss",
        "$modifiers static List<E> $cache = new ArrayList<>(); static { Stream.of(C, B, A).filter(each -> $cache.size() < #).forEach($cache::add); }",
    ),
    (
        "for (E each : $cache) if ($test) return each; $miss",
        "$modifiers static List<E> $cache = Arrays.asList(C, A); static { try { $cache.add(B); } catch (UnsupportedOperationException refused) {} }",
    ),
    (
        "return $cache.get($key);",
        "$modifiers static Map<Object, E> $cache = Collections.unmodifiableMap(new HashMap<>()); static { for (E each : values()) try { $cache.put($held, each); } catch (RuntimeException refused) {} }",
    ),
    (
        "return $cache.get($key);",
        "$modifiers static Map<Object, E> $cache = new TreeMap<>(); static { for (E each : values()) $cache.put($held, each); }",
    ),
    (
        "E found = null; for (E each : values()) if ($test) found = each; if (found == null) System.err.flush(); return found;",
        "",
    ),
    ("for (E each : values()) if ($test) return each; $miss", ""),
    ("for (E each : E.values()) { if (!($test)) continue; return each; } $miss", ""),
    (
        "E last = null; for (E each : TABLE) if ($test) last = each; if (last != null) return last; $miss",
        "",
    ),
    ("E first = C; for (E each : values()) if ($test) { first = each; break; } return first;", ""),
    (
        "for (int at = $cache.length - 1; at > 0; at--) { E each = $cache[at]; if ($test) return each; } $miss",
        "$modifiers static E[] $cache = values();",
    ),
    (
        "for (E each : $cache) if ($test) return each; $miss",
        "$modifiers static List<E> $cache = Collections.unmodifiableList(Arrays.asList(TABLE));",
    ),
    (
        "for (E each : $cache) if ($test) return each; $miss",
        "$modifiers static Set<E> $cache = new HashSet<>(Arrays.asList(A));",
    ),
    ("return Arrays.stream(values()).filter(each -> $test).findFirst().orElse(null);", ""),
    (
        "return Stream.of(values()).filter(each -> $test).findAny().orElseThrow(IllegalStateException::new);",
        "",
    ),
    (
        "Stream<E> all = Stream.of(TABLE); return all.filter(each -> $test).findFirst().orElseGet(() -> all.findFirst().get());",
        "",
    ),
    (
        "E found = $cache.get($key); if (found != null) return found; $miss",
        "$modifiers static Map<Object, E> $cache = new HashMap<>(); static { for (E each : values()) $cache.put($held, each); }",
    ),
    (
        "if ($cache.containsKey($key)) return $cache.get($key); $miss",
        "$modifiers static Map<Object, E> $cache; static { Map<Object, E> all = new LinkedHashMap<>(); $cache = Collections.unmodifiableMap(all); for (E each : TABLE) all.putIfAbsent($held, each); }",
    ),
    (
        "return $cache.getOrDefault($key, A);",
        "$modifiers static Map<Object, E> $cache = Arrays.stream(values()).collect(Collectors.toMap(each -> $held, Function.identity(), (first, second) -> second));",
    ),
    (
        "return Optional.ofNullable($cache.get($key)).orElse(C);",
        "$modifiers static Map<Object, E> $cache = new HashMap<>(); static { Arrays.stream(values()).forEach(each -> $cache.put($held, each)); } void drop$cache() { $cache.clear(); }",
    ),
    (
        "return $cache.get($key);",
        "$modifiers static Map<Object, E> $cache = fill$cache(); private static Map<Object, E> fill$cache() { Map<Object, E> all = new HashMap<>(); for (E each : values()) all.put($held, each); return all; }",
    ),
    ("E each = A; if ($test) return each; each = C; if ($test) return B; $miss", ""),
    (
        "try { for (E each : values()) if ($test) return each; $miss } catch (IllegalArgumentException absent) { return A; }",
        "",
    ),
];
const INTEGER_SHAPES: [(&str, &str); 5] = [
    ("if ($key < 0 || $key >= values().length) { $miss } return values()[(int) (long) $key];", ""),
    (
        "try { return TABLE[(int) (long) $key]; } catch (ArrayIndexOutOfBoundsException absent) { $miss }",
        "",
    ),
    (
        "switch ((int) (long) $key) { case 0: return C; case 2: case 257: return A; case 3: break; case 4: default: $miss } return B;",
        "",
    ),
    (
        "return $key < 0 || $key > 5 ? null : $cache[(int) (long) $key];",
        "$modifiers static E[] $cache = new E[64]; static { for (E each : values()) $cache[each.code] = each; }",
    ),
    (
        "return $cache.get($key);",
        "$modifiers static Map<Byte, E> $cache = new HashMap<>(); static { for (E each : values()) $cache.put((byte) each.code, each); }",
    ),
];
const TEXT_SHAPES: [(&str, &str); 5] = [
    ("try { return valueOf($key); } catch (IllegalArgumentException absent) { $miss }", ""),
    (
        "try { return Enum.valueOf(E.class, $key); } catch (IllegalStateException other) { return A; }",
        "",
    ),
    (
        "if (key == null || key.isEmpty()) return C; switch ($key) { case \"one\": case \"A\": return A; case \"TWO\": return B; } $miss",
        "",
    ),
    (
        "if (\"one\".equals($key)) return A; else if ($key.equalsIgnoreCase(\"two\")) return B; $miss",
        "",
    ),
    (
        "return $cache.get($key);",
        "$modifiers static Map<String, E> $cache = new TreeMap<>(String.CASE_INSENSITIVE_ORDER); static { for (E each : values()) $cache.put($held, each); }",
    ),
];

/// A finder, with the members that it needs.
pub(crate) fn finder(number: usize, rng: &mut Rng) -> String {
    let (ty, keys, held, tests, more_shapes): (_, &[_], &[_], &[_], _) = if rng.bool() {
        (pick(&INTEGER_TYPES, rng), &INTEGER_KEYS, &HELD_INTEGERS, &INTEGER_TESTS, INTEGER_SHAPES)
    } else {
        ("String", &TEXT_KEYS, &HELD_TEXTS, &TEXT_TESTS, TEXT_SHAPES)
    };
    let shapes = [&SHAPES[..], &more_shapes].concat();
    let (body, members) = shapes[rng.u32(..shapes.len() as u32) as usize];
    format!("static E find{number}({ty} key) {{ {body} }} {members}")
        .replace("$test", pick(tests, rng))
        .replace("$key", pick(keys, rng))
        .replace("$held", pick(held, rng))
        .replace("$miss", pick(&MISSES, rng))
        .replace("$modifiers", pick(&["private final", "private final", "private", "final"], rng))
        .replace("$cache", &format!("CACHE{number}"))
}
