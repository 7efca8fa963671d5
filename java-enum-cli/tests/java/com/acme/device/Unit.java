package com.acme.con;

public enum Unit { SECOND, DAY; public static final Unit DEFAULT = DAY; }
