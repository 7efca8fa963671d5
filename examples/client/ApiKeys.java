package com.acme;

/** The requests that a server takes. */
public enum ApiKeys {
    PRODUCE(0, "produce"),
    FETCH(1, "fetch"),
    LEADER_AND_ISR(4, "isr"),
    API_VERSIONS(18, "versions"),
    CONTROLLER_VOTE(52, "vote");

    public final short id;
    private final String label;

    ApiKeys(int id, String label) {
        this.id = (short) id;
        this.label = label;
    }

    @Override
    public String toString() {
        return label;
    }
}
