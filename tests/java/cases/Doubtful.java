package cases;

import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.function.IntConsumer;

/** Here a careless reader is wrong. Each value must be the JVM's, or unknown. */
public class Doubtful {
    static final int BASE = 100;
    static int counter = 5;
    static final int NOT_CONSTANT = counter + 1;

    static boolean yes() { return System.nanoTime() != 0; }
    static void patch() { ByOuter.A.code = 9; }
    static void fill(int[] array) { array[0] = 9; }

    enum ByStaticBlock { A, B; int code = 1; static { B.code++; } }
    enum ByPrefix { A; int code = 1; static { ++values()[0].code; } }
    enum InParentheses { A; int code = 1; static { (A.code) += 1; } }
    enum AfterComparison { A; int code = 1; { boolean unused = yes() && 2 > code++; } }
    enum ByOuter { A; private int code = 1; static { patch(); } }
    enum ByMethod { A; private int code = 1; ByMethod() { bump(); } void bump() { code += 2; } }
    enum ByBody { A, B { { code = 9; } }; int code = 1; }
    enum ByOverride { A, B { @Override int seed() { return 2; } }; final int code = seed(); int seed() { return 1; } }
    enum ByLater { A(null), B(A); int code = 1; ByLater(ByLater earlier) { if (earlier != null) earlier.code = 5; } }
    enum ByLambda { A; private int code = 1; ByLambda() { List.of(4).forEach(value -> code = value); } }
    enum ByAnonymous { A; private int code = 1; { new IntConsumer() { public void accept(int v) { code = v; } }.accept(3); } }
    enum ByUnknownReceiver { A; private int code = 1; static { List.of(A).get(0).code = 2; } }
    enum CopiedAfterChange { A; private int code = 1; final int copy; CopiedAfterChange() { bump(); copy = code; } void bump() { code++; } }

    enum InLoop { A(3); final int sum; InLoop(int n) { int total = 0; while (n > 0) total += n--; sum = total; } }
    enum InUnknownLoop { A; int a, b; InUnknownLoop() { for (int n : List.of(1, 2, 3)) { b = a; a = n; } } }
    enum InSwitch { A(1), B(2), C(900); final int code; InSwitch(int n) { switch (n) { case 1: n = 10; case 2: n++; break; case 900: n = 0; } code = n; } }
    enum InTry { A("x"); int code = 1; InTry(String s) { try { code = 2; Integer.parseInt(s); code = 3; } catch (RuntimeException e) {} } }
    enum CaughtFromOwn { A; int code = 1; CaughtFromOwn() { try { fail(); code = 3; } catch (Error e) { code += 1; } } void fail() { throw new Error(); } }
    enum CaughtDivision { A(0); int code = 1; CaughtDivision(int n) { try { int q = 1 / n; code = 3; } catch (ArithmeticException e) {} } }
    enum EarlyReturn { A; int code = 1; EarlyReturn() { if (yes()) return; code = 2; } }
    enum ReturnInLoop { A; int code = 1; ReturnInLoop() { for (int n : List.of(1)) return; code = 2; } }
    enum ShortCircuit { A(1); final int code; ShortCircuit(int n) { boolean unused = yes() || n++ > 0; code = n; } }
    enum Pattern { A(7); final int code; Pattern(Object o) { if (!(o instanceof Integer BASE)) throw new Error(); code = BASE; } }
    enum LocalClass { A; final int code; LocalClass() { class Integer { static final int MAX_VALUE = 1; } code = Integer.MAX_VALUE; } }
    enum BranchInArguments { A(1), B(yes() ? 2 : 3), C(4); final long code; BranchInArguments(long code) { this.code = code; } }

    enum Counted { A(counter++), B(counter++), C(NOT_CONSTANT); final int code; Counted(int code) { this.code = code; } }
    enum NotYet { A(later()); static final Integer LATER = 5; static Integer later() { return LATER; } final Integer code; NotYet(Integer code) { this.code = code; } }
    enum Identity { A(1000, 1000); final boolean same; Identity(Integer a, Integer b) { same = a == b; } }
    enum Shown { A(null), B(A); final String text; Shown(Shown other) { text = "" + other; } @Override public String toString() { return "?"; } }
    enum UnknownOverload { A(Math.abs(1L)); final int code; UnknownOverload(int v) { code = 1; } UnknownOverload(long v) { code = 2; } }
    enum UnknownBranch { A(true ? 1 : Math.PI); final Object value; UnknownBranch(Object value) { this.value = value; } }
    enum Generic { A("s"); final int code; <T extends CharSequence> Generic(T v) { code = 1; } Generic(Object v) { code = 2; } }
    enum MaybeArray { A("a b".split(" ")); final Object[] parts; MaybeArray(Object... parts) { this.parts = parts; } }

    enum Sorted { A(2, 1); final int[] all; Sorted(int... all) { this.all = all; Arrays.sort(all); } }
    enum Stored { A(2, 1); final int[] all; Stored(int... all) { this.all = all; int[] alias = all; alias[0]++; } }
    enum Filled { A(2, 1); private final int[] all; Filled(int... all) { this.all = all; } static { fill(A.all); } }
    enum ThroughGetter { A(2); private final int[] all; ThroughGetter(int... all) { this.all = all; } int[] get() { return all; } static { A.get()[0] = 5; } }
    enum ThroughSet { A(2); private final int[] all; ThroughSet(int... all) { this.all = all; } static { for (var each : EnumSet.allOf(ThroughSet.class)) each.all[0] = 5; } }
    enum ThroughLambda { A(2); private final int[] all; ThroughLambda(int... all) { this.all = all; } static { List.of(A).forEach(each -> each.all[0] = 5); } }
    enum Inner { A(new int[] {1}); private final int[][] all; Inner(int[]... all) { this.all = all; for (int[] row : all) row[0] = 2; } }
    enum Shared { A(new int[] {1}), B(A.all); final int[] all; Shared(int[] all) { this.all = all; if (ordinal() == 1) all[0] = 7; } }
    enum Merged { A(1); final int[] all; Merged(int... all) { this.all = all; int[] either = yes() ? all : null; either[0] = 2; } }
    enum Leaked { A(1); private final int[] all; Leaked(int... all) { this.all = all; } int[] get() { return all; } static { Thief.rob(); } }
    static class Thief { static void rob() { Leaked.A.get()[0] = 3; } }

    enum AliasInUpdate { A(1); private final int[] all; AliasInUpdate(int... all) { this.all = all; int[] alias = {0}; for (int i = 0; i < 2; i++, alias = all) alias[0] = 8; } }
    enum AliasAfterColon { A(1); private final int[] all; AliasAfterColon(int... all) { this.all = all; int[] alias = {0}; for (int i = 0; i < 2; alias = i++ > 5 ? null : all) alias[0] = 8; } }
    enum AliasInHeader { A(1); private final int[] all; AliasInHeader(int... all) { this.all = all; int[] alias; for (int each : alias = !yes() ? null : all) alias[0] = 8; } }
    enum AliasInStatic { A(1); private final int[] all; AliasInStatic(int... all) { this.all = all; } static { int[] alias = {0}; for (int i = 0; i < 2; i++, alias = A.all) alias[0] = 8; } }
    enum EarlyLambda { A(1); private int[] all; EarlyLambda(int... given) { Runnable later = () -> all[0] = 8; all = given; later.run(); } }
    enum ByToString { A(1); private final int[] all; ByToString(int... all) { this.all = all; } static String text = "" + A; @Override public String toString() { all[0] = 8; return ""; } }

    interface Setup { default void set(int code) { ((ByDefaultMethod) this).code = code; } }
    enum ByDefaultMethod implements Setup { A; int code = 1; ByDefaultMethod() { set(8); } void set(String text) {} }

    static class Sizes { static final int MAX = 8; }
    static class Base { private static class Sizes { static final int MAX = 1; } }
    static class Heir extends Base { enum PastPrivate { A(Sizes.MAX); final int code; PastPrivate(int code) { this.code = code; } } }
    static class Open { static class Sizes { static final int MAX = 2; } }
    static class Shut extends Open { private static class Sizes { static final int MAX = 3; } }
    static class Later extends Shut { enum PastHidden { A(Sizes.MAX); final int code; PastHidden(int code) { this.code = code; } } }

    enum Hen { A(Egg.B); final Egg egg; Hen(Egg egg) { this.egg = egg; } }
    enum Egg { B(Hen.A); final Hen hen; Egg(Hen hen) { this.hen = hen; } }

    static void method() {
        final int BASE = 3;
        class Around { static final int OWN = 4; enum InLocal { A(OWN); final int code; InLocal(int code) { this.code = code; } } }
    }
}
