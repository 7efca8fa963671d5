package endless;

/** Initialisers that no JVM gets through. */
class Endless {
    static abstract class Plain {}

    enum Loops { A(1), B(2); final int code; Loops(int code) { this.code = code; } static { int n = 1; while (n != 0) n |= 1; } }
    enum LoopsEarly { A(1), B(2); final int code; LoopsEarly(int code) { while (code != 0) code |= 1; this.code = code; } }
    enum Huge { A, B; final long[] code = new long[Integer.MAX_VALUE]; }
    enum Hoards { A, B; final int code = 1; static { Object[] all = null; for (int n = 1; n != 0; n |= 1) all = new Object[] {all, new int[60000]}; } }
    enum Doubles { A, B; final String code; Doubles() { String text = "ab"; for (int n = 0; n < 40; n++) text += text; code = text; } }
    enum Recurses { A, B; final int code = deep(); static int deep() { return deep() + deep(); } }
    enum Throws { A(1), B(0); final int code; Throws(int by) { code = 1 / by; } }
}
