package com.acme;

/**
 * - A [link] to <T> at https://example.com/a_b, with `ticks`, *stars* and ‮bidi &#x2066;
 * ```
 * compile_error!("not a doctest");
 * ```
 */
public enum Text {
    /** ```rust panic!() ``` and {@code a ` b}. */
    QUOTES("\"'\\ */ // \r\n\t\0" + 1, 3.14159, '\ud800'),
    /** 1) ~~~ #heading {@link java.util.List#of() label} &lt;script&gt; */
    BIDI("\u202e\u2066 \u00ad e\u0301 😀", Double.NaN, 'a');

    /** The text, as in {@code "]}. */
    final String text;
    final double real;
    final char unit;
    final String lone = "\ud800";
    final Object unknown = String.valueOf("*/ \n \u202e".length());

    Text(String text, double real, char unit) {
        this.text = text;
        this.real = real;
        this.unit = unit;
    }

    @Override public String toString() { return text; }
}
