package com.acme;

public enum Status {
    /** All is well. */
    OK(200), NOT_FOUND(404);

    final int code;
    Status(int code) { this.code = code; }
}
