import java.util.EnumSet;
import java.util.Set;

/** Calls lib.rs, whose path is the argument. */
public class Shop {
    enum State { NEW, PAID, SHIPPED }

    static native State next(State state);
    static native Set<State> others(Set<State> states);

    public static void main(String[] args) {
        System.load(new java.io.File(args[0]).getAbsolutePath());
        System.out.println("after NEW: " + next(State.NEW));
        System.out.println("not PAID: " + others(EnumSet.of(State.PAID)));
    }
}
