package com.acme;

public final class Motion {
    public static final int AXIS_X = 0, AXIS_Y = 1, AXIS_PINCH = 52;
    public static final int ACTION_DOWN = 0, ACTION_UP = 1;
}
