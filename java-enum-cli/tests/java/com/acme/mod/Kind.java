package com.acme.mod;

import static com.acme.type.self.Kind.LEAF;

import com.acme.con.*;

public enum Kind {
    A(LEAF, Unit.SECOND), B(null, Unit.DAY, Unit.DAY);

    final com.acme.type.self.Kind other;
    final Unit[] units;
    final Unit alias = Unit.DEFAULT;

    Kind(com.acme.type.self.Kind other, Unit... units) {
        this.other = other;
        this.units = units;
    }
}
