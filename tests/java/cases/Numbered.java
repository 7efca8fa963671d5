package cases;

import java.lang.annotation.ElementType;
import java.lang.annotation.Target;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.function.Supplier;

/** Each enum's binary name depends on counting the anonymous classes before it. */
public class Numbered {
    @Target(ElementType.TYPE_USE) @interface Tag { int value() default 0; }
    class Inner {}

    Object afterColon = hashCode() > 0 ? null : new Object() { enum Mode { AFTER_COLON } };
    Object annotated = new @Tag(value = 1) Object() { enum Mode { ANNOTATED } };
    Object qualified = new java.util.@cases.Numbered.Tag(1) ArrayList<@Tag(2) int[]>() { enum Mode { QUALIFIED } };
    Object marked = new @Tag Object() { enum Mode { MARKED } };
    Object nested = new HashMap<String, List<List<? extends int[]>>>() { enum Mode { NESTED } };
    Object inner = this.new Inner() { enum Mode { INNER } };
    Supplier<Object> reference = ArrayList::new;

    void statements(int choice) {
        switch (choice) {
            case 1: new Object() { enum Mode { IN_CASE } }.hashCode();
        }
        label: new Object() { enum Mode { LABELLED } }.hashCode();
        List.of(new int[3], switch (choice) { default -> { enum InSwitch { A } yield 1; } });
        for (Object each : new ArrayList<Object>() { enum Mode { IN_FOR } }) {}
        if (reference.get() == new int[0]) { enum InIf { A } }
        switch (choice) {
            case 2: record Pair(int left) { enum Mode { IN_RECORD } }
        }
        new Object() { enum Mode { LAST } };
    }
}
