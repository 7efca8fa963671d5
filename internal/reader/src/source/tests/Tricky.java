/* enum InComment { A } */
package com.acme.record;

import static java.lang.annotation.ElementType.*;
import java.util.*;
import java.util.function.Supplier;

@SuppressWarnings({"enum InAnnotation { A }", "}"})
public sealed abstract class Tricky<T extends Comparable<T>> permits Tricky.Sub {
    static final String BLOCK = """
        enum InTextBlock { A } \""" "" } \
        \\""";
    static final char BRACE = '{', QUOTE = '\'', DOUBLE = '"', SLASH = '\\';
    static final String ESCAPES = "\\u0022 enum InString { A } // \" /*";
    static final Supplier<Object> MAKE = Object::new, TOKEN = () -> Tricky.class;
    // \u000a enum AfterEscapedBreak { A }

    @java.lang.annotation.Target({FIELD, TYPE_USE})
    @interface Tag {
        String[] value() default {};
        enum InAnnotationType { A, }
    }

    non-sealed static class Sub extends @Tag({"a"}) Tricky<String> {
        \u0065num Esc\uuu0061ped { \u0041\u002c B\u200b, \ud801\udc00 }
    }

    record Pair<A, B>(@Tag({"a", "b"}) A first, B record) {
        enum Kind { ; static int NOT_A_CONSTANT; }
    }

    interface Face { enum Kind { , } }

    enum State implements Supplier<String> {
        @Deprecated(since = "1, 2") @Tricky.Tag NEW,
        PAID(Map.<String, List<Integer>>of(), new int[] {1, 2}, 1 < 2, 3 > 2) {
            enum InBody { A }
        },
        record((Runnable) () -> { int a = 1, b = 2; }), A$B {};

        State(Object... details) {}
        public String get() { return name(); }
        enum Inner { Größe }
    }

    void method(Object record) {
        if (record instanceof String) { enum Local { A } }
        new ArrayList<int[]>(new int[] {1}.length) { enum InAnonymous { A } };
    }
}
;
enum Second { A }
