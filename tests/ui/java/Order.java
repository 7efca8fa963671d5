package com.acme;

public class Order {
    public enum State {
        NEW,
        PAID,
        SHIPPED,
        CANCELLED,
        DELIVERED,
        MISSING_2
    }

    record Line(int count) {
        enum State { OPEN, CLOSED }
    }
}
