package rules;

import java.util.function.Consumer;

/** What the enums of Rules.java reach in another file. */
public class Elsewhere {
    interface Bumps { default void bump() { ((Rules.DefaultMethods.Compiled) this).value++; } }
    interface Resets { default void reset() { ((Rules.DefaultMethods.Unknown) this).value = 5; } }
    interface Shades { Shade DARK = Shade.LIGHT; }
    interface Blank {}
    enum Shade { DARK, LIGHT }
    enum Club { CHESS; void join(Rules.Arguments.Unknown member) { member.value = 5; } }

    static final Consumer<Rules.ImportedObjects.Unknown> listener = own -> own.value = 5;

    static int max(char left, char right) { return -1; }
    static String trace(Rules.Callbacks.Unknown own) { own.value = 5; return ""; }
    static void work(Rules.Runnables.Unknown own) { own.value = 5; }
    static void stain(Rules.Clones.Unknown own) { own.rows()[0][0] = 5; }
    static void stain(Rules.Clones.Known own) { own.copy()[0] = 5; }
}
