package com.acme;

public class Order {
    public enum State {
        NEW(10),
        PAID(20),
        SHIPPED(30);

        /** What goes on the wire. */
        final int code;

        State(int code) {
            this.code = code;
        }
    }
}
