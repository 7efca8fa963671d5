package com.acme;

import java.util.List;
import java.util.function.Supplier;

/** Enums in the shapes that real code has. The Rust ports in conformance.rs mirror this file. */
public class Samples {
    public enum Empty {}

    /** Its codes don't ascend, and one is above Integer.MAX_VALUE as written. */
    public enum Level {
        L(1, "low"), M(0, "medium"), Q(0xff00ff00, "quartile"), H(-2, "high");

        public final int code;
        private final String label;

        Level(int code, String label) {
            this.code = code;
            this.label = label;
        }

        @Override
        public String toString() {
            return label;
        }
    }

    public interface Nested {
        enum Operation {
            PLUS {
                @Override
                public String toString() {
                    return "+";
                }
            },
            MINUS {},
            NONE
        }
    }

    public enum Spelling { type, Self, A$B, Größe, \u4eac, \ud801\udc00 }

    public enum Wide {
        V0, V1, V2, V3, V4, V5, V6, V7, V8, V9, V10, V11, V12, V13, V14, V15, V16, V17, V18, V19,
        V20, V21, V22, V23, V24, V25, V26, V27, V28, V29, V30, V31, V32, V33, V34, V35, V36, V37,
        V38, V39, V40, V41, V42, V43, V44, V45, V46, V47, V48, V49, V50, V51, V52, V53, V54, V55,
        V56, V57, V58, V59, V60, V61, V62, V63, V64
    }

    /** Enums with no canonical name, whose binary names javac numbers. */
    public static List<Class<?>> locals() {
        Class<?> first;
        {
            enum Local { FIRST }
            first = Local.class;
        }
        enum Local { SECOND }
        var anonymous = new Supplier<Class<?>>() {
            enum Member { THIRD }

            public Class<?> get() {
                return Member.class;
            }
        };
        return List.of(first, Local.class, anonymous.get());
    }
}
