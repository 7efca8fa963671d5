package com.acme;

public enum Status {
    /** All is well. */
    OK(200), NOT_FOUND(404);

    private final int code;
    Status(int code) { this.code = code; }

    public int getCode() { return code; }
    public boolean isError() { return code >= 400; }

    public static Status of(int code) {
        for (Status status : values()) if (status.code == code) return status;
        throw new IllegalArgumentException("no status " + code);
    }
}
