package old;

import java.util.Locale;
import java.util.concurrent.TimeUnit;

/** What only a class file settles, in Java 8, so that every compiler takes it. */
public class Old {
    enum Level {
        LOW(Thread.MIN_PRIORITY), HIGH(Thread.MAX_PRIORITY) { @Override int bonus() { return 5; } };

        private final int priority;
        final long mask = 1L << ordinal();
        final String key = "level." + name().toLowerCase(Locale.ROOT).replace('o', '0') + '#' + 2 * ordinal();
        final Integer boxed;

        Level(int priority) {
            assert priority > 0 : "priority";
            this.priority = priority;
            boxed = twice(priority) + bonus();
        }

        static int twice(int number) { return number < 0 ? 0 : 2 * number; }

        int bonus() { return 0; }

        int priority() { return priority; }
    }

    enum Alias { FIRST, SECOND; static final Alias DEFAULT = SECOND; }

    enum Derived {
        A(Level.LOW, Alias.DEFAULT), B(Level.HIGH, null);

        final Level level;
        final Alias alias;
        final int priority;

        Derived(Level level, Alias alias) {
            this.level = level;
            this.alias = alias;
            priority = level.priority();
        }
    }

    enum Local {
        TITLE;

        final String byLocale = name().toLowerCase();
        final String byMachine = java.io.File.separator;
        final TimeUnit outOfReach = TimeUnit.SECONDS;
    }
}
