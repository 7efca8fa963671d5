package com.acme;

public class Order {
    public enum State {
        NEW,
        PAID,
        SHIPPED
    }

    private State state = State.NEW;

    /** What native code receives. */
    int stateOrdinal() {
        return state.ordinal();
    }
}
