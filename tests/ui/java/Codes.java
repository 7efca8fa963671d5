package com.acme;

import android.os.Parcelable;

interface Codes extends Parcelable {
    int ON = 1, OFF = 0;
    float SHARE = 0.5f;
    String TAG = "codes";
}
