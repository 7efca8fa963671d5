package com.acme.type.self;

import com.acme.con.Unit;

public enum Kind { LEAF; final Unit unit = Unit.DAY; }
