//! Writes seeded enums out of parts, some of which change what the others answer.
//!
//! In a part, `E` is the enum, `H` its helper in another file, `I` its interface there, and `#` a
//! small number.

use fastrand::Rng;

use crate::finders;

const ENUMS: usize = 400;
/// For each enum, besides those in [`MEMBERS`].
const FINDERS: usize = 6;
const MODIFIERS: [&str; 6] =
    ["private final", "private final", "private final", "final", "private", ""];

/// Each is the end of the constructor.
const CONSTRUCTING: [&str; 10] = [
    "",
    "",
    "all[0] += #;",
    "int[] alias = all; alias[0] = #;",
    "Arrays.sort(all);",
    "H.poke(this);",
    "poke();",
    "String.valueOf(this);",
    "try { all[#] = 8; } catch (IndexOutOfBoundsException absent) { all[0] = 6; }",
    "try { Integer.parseInt(text); all[0] = 3; } catch (NumberFormatException other) {}",
];

/// Each is the end of the static initialiser.
const INITIALISING: [&str; 9] = [
    "",
    "",
    "H.poke(B);",
    "A.poke();",
    "H.HOOK.accept(A);",
    "Arrays.asList(values()).forEach(H::poke);",
    "Optional.of(A).ifPresent(own -> own.all[0] = #);",
    "String joined = \"\" + B;",
    "BY_CODE.remove(#); SOME.add(A);",
];

/// These need Java 14.
const MODERN_MEMBERS: [&str; 8] = [
    "int single() { return switch (this) { case A -> #; case B -> code; default -> -1; }; }",
    "int fixed() { var all = List.of(A); try { all.add(this); } catch (UnsupportedOperationException refused) { return -all.size(); } return all.size(); }",
    "boolean copied() { var all = new ArrayList<>(List.of(A)); var copy = Set.copyOf(all); all.add(B); return copy.contains(this); }",
    "long arrowed() { return switch (this) { case A, C -> code; default -> { int twice = 2 * code; yield twice + #L; } }; }",
    "String chosen() { var all = \"\"; switch (code) { case 1, 2 -> all += text; case 3 -> { return name(); } default -> all = null; } return all; }",
    "String widened() { return \"\" + switch (code) { case 0 -> 'a'; case 1 -> #; default -> (byte) 3; }; }",
    "static E findArrowed(int key) { return switch (key) { case 1, 7 -> A; case 2 -> C; default -> throw new IllegalArgumentException(); }; }",
    "static E findListed(String key) { for (var each : List.of(C, B)) if (each.text.equals(key)) return each; return Map.of(\"A\", A).get(key); }",
];

const MEMBERS: [&str; 59] = [
    "boolean grown() { List<E> all = Arrays.asList(A, B); try { all.add(C); } catch (RuntimeException refused) {} return all.contains(this); }",
    "int viewed() { Map<E, E> all = new HashMap<>(); Map<E, E> view = Collections.unmodifiableMap(all); all.put(A, B); try { view.put(this, A); } catch (UnsupportedOperationException refused) {} return view.size(); }",
    "E late() { List<E> all = new ArrayList<>(); Stream<E> stream = all.stream(); all.add(this); return stream.findFirst().orElse(null); }",
    "int tested() { int[] calls = {0}; Stream.of(values()).filter(each -> ++calls[0] > 0 && each.code == code).findFirst(); return calls[0]; }",
    "static long open = 1; String untaken() { return \"\" + (code >= 0 ? 'a' : open); }",
    "I upcast() { return (I) this; }",
    "Object downcast() { Object any = code > # ? this : text; return (I) any; }",
    "int guarded() { if (this == C) throw new IllegalArgumentException(\"no\"); return code; }",
    "int stepped() { int step = code; if (step > #) step -= #; else if (step == #) return -1; step++; return step; }",
    "byte narrowed() { byte small = (byte) code; small += 126; small <<= #; return small; }",
    "String fallen() { String all = \"\"; switch (code) { case 1: all += 1; default: all += 'd'; case 2: all += 2; break; case 3: return null; } return all; }",
    "int byText() { switch (text) { case \"one\": case \"\": return 1; case \"two\": break; default: return 0; } return -code; }",
    "int shadowed() { int code = #; { int text = this.code; code += text; } return code; }",
    "boolean same() { String other = \"on\"; other += \"e\"; return text == other; }",
    "boolean boxes() { Integer left = code + 125, right = code + 125; return left == right; }",
    "String mixed() { if (code > #) return \"\" + (code > 3 ? 1 : 'a'); return \"\" + (code > 1 ? code : 'a'); }",
    "int caught() { try { return 6 / code; } catch (RuntimeException zero) { return -1; } }",
    "int counted() { int count = 0; for (int each = 0; each < code; each++) { if (each == #) continue; if (each > 3) break; count += each; } return count; }",
    "int lastly() { try { return code; } finally { if (code == #) return 9; } }",
    "int code() { return code; }",
    "int scaled() { return code * # - ordinal(); }",
    "long shifted() { return 1L << code; }",
    "boolean large() { return code > # || this == C; }",
    "int quotient() { return 12 / code; }",
    "String text() { return text; }",
    "String joined() { return name() + code + text; }",
    "String upper() { return text.toUpperCase(Locale.ROOT); }",
    "String part() { return text.substring(#); }",
    "String built() { return new StringBuilder(text).append(code).append(this).toString(); }",
    "char letter() { return text.charAt(#); }",
    "String picked() { return code == # ? null : text.isEmpty() ? name() : text; }",
    "int[] all() { return all; }",
    "int[] copy() { return all.clone(); }",
    "int first() { return all[0]; }",
    "int sum() { int sum = 0; for (int own : all) sum += own; return sum; }",
    "E next() { switch (this) { case A: return B; case B: return C; default: throw new IllegalStateException(); } }",
    "E after() { return values()[(ordinal() + #) % 3]; }",
    "boolean some() { return SOME.contains(this); }",
    "Set<E> set() { return SOME; }",
    "void enrol() { SOME.add(this); }",
    "void forget() { BY_CODE.clear(); }",
    "void spoil() { all[0]++; }",
    "static void shuffle() { TABLE[0] = C; }",
    "@Override public String toString() { return text; }",
    "static E findLooped(int key) { for (E own : values()) if (own.code == key) return own; return null; }",
    "static E findLast(long key) { E found = B; for (E own : TABLE) if (key == own.code) found = own; return found; }",
    "static E findMapped(int key) { return BY_CODE.get(key); }",
    "static E findOr(int key) { return BY_CODE.getOrDefault(key - #, C); }",
    "static E findNarrow(int key) { return BY_CODE.get((int) (byte) key); }",
    "static E findIndexed(byte key) { return key < TABLE.length ? TABLE[key] : A; }",
    "static E findSwitched(int key) { switch (key + #) { case 1: case 5: return A; case 9: return B; default: return null; } }",
    "static E findRanged(int key) { return key >= # && key < 5 ? C : null; }",
    "static E findText(String key) { for (E own : values()) if (key.equals(own.text)) return own; throw new IllegalArgumentException(key); }",
    "static E findLoose(String key) { for (E own : EnumSet.allOf(E.class)) if (own.text.equalsIgnoreCase(key)) return own; return C; }",
    "static E findLower(String key) { for (E own : values()) if (own.text.equals(key.toLowerCase())) return own; return null; }",
    "static E findNamed(String key) { if (key.length() == 0) return A; try { return valueOf(key.toUpperCase()); } catch (IllegalArgumentException absent) { return null; } }",
    "static E findMixed(String key) { switch (key) { case \"one\": return B; default: return findAny(key); } } private static E findAny(String key) { return \"two\".equalsIgnoreCase(key) ? A : null; }",
    "static E findHashed(String key) { return key.hashCode() == 97 ? A : null; }",
    "static Optional<E> findStreamed(int key) { return Arrays.stream(values()).filter(own -> own.all[0] == key).findFirst(); }",
];

/// Each file's name and text.
pub(crate) fn sources(seed: u64, is_modern: bool) -> [(&'static str, String); 2] {
    let mut rng = Rng::with_seed(seed);
    let header = "import java.util.*; import java.util.function.*; import java.util.stream.*;\n";
    let (enums, helpers): (String, String) =
        (0..ENUMS).map(|number| one(number, is_modern, &mut rng)).unzip();
    [("Enums.java", format!("{header}{enums}")), ("Helpers.java", format!("{header}{helpers}"))]
}

pub(crate) fn pick<'a>(choices: &[&'a str], rng: &mut Rng) -> &'a str {
    choices[rng.u32(..choices.len() as u32) as usize]
}

/// The enum, and its helper and interface.
fn one(number: usize, is_modern: bool, rng: &mut Rng) -> (String, String) {
    let [of_code, of_text, of_all, of_map, of_set, of_table] =
        [(); 6].map(|()| pick(&MODIFIERS, rng));
    let [a, b, c] =
        [(); 3].map(|()| format!("(#, {:?}, #, #)", pick(&["one", "One", "two", "", "7"], rng)));
    let body = pick(&["", "", "{ @Override int twice() { return super.twice() + #; } }"], rng);
    let mut members = String::new();
    for member in MEMBERS.iter().chain(MODERN_MEMBERS.iter().filter(|_| is_modern)) {
        if rng.u8(..5) == 0 {
            members += &format!("    {member}\n");
        }
    }
    for number in 0..FINDERS {
        members += &format!("    {}\n", finders::finder(number, rng));
    }
    // Source follows few of these, so half of the enums are without.
    let (constructing, initialising) =
        if rng.bool() { (pick(&CONSTRUCTING, rng), pick(&INITIALISING, rng)) } else { ("", "") };
    let enumeration = format!(
        "enum E implements I {{
    A{a}, B{b} {body}, C{c};
    {of_code} int code; {of_text} String text; {of_all} int[] all;
    {of_map} static Map<Integer, E> BY_CODE = new HashMap<>();
    {of_set} static Set<E> SOME = EnumSet.of(B);
    {of_table} static E[] TABLE = values();
    E(int code, String text, int... all) {{ this.code = code; this.text = text; this.all = all; {constructing} }}
    static {{ for (E own : values()) BY_CODE.put(own.code, own); {initialising} }}
    int twice() {{ return 2 * code; }}
{members}}}\n"
    );
    // The helper does whatever the modifiers allow.
    let pokes = [
        (of_code.is_empty(), "own.code += 2;"),
        (!of_all.contains("private"), "own.all[0] = #;"),
        (members.contains("int[] all()"), "own.all()[1] = #;"),
        (members.contains("void spoil()"), "own.spoil();"),
    ];
    let pokes: String =
        pokes.iter().filter(|(is_allowed, _)| *is_allowed).map(|own| own.1).collect();
    let helper = format!(
        "class H {{ static final Consumer<E> HOOK = H::poke; static void poke(E own) {{ {pokes} }} }}
        interface I {{ default void poke() {{ H.poke((E) this); }} }}\n"
    );
    (filled(&enumeration, number, rng), filled(&helper, number, rng))
}

fn filled(template: &str, number: usize, rng: &mut Rng) -> String {
    let word = |word: &str| {
        let name = word.trim_end_matches(|last: char| !last.is_alphanumeric() && last != '_');
        let numbered = if ["E", "H", "I"].contains(&name) {
            format!("{name}{number}")
        } else {
            name.to_owned()
        };
        numbered + &word[name.len()..].replace('#', &rng.u8(..6).to_string())
    };
    template
        .split_inclusive(|part: char| !part.is_alphanumeric() && part != '_')
        .map(word)
        .collect()
}
