enum Timer {
    SHORT(5 * 60);

    final int seconds;
    final long started = System.nanoTime();
    Timer(int seconds) { this.seconds = seconds; }
}
