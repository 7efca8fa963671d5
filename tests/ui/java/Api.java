enum Api {
    PRODUCE(0, "produce"),
    FETCH(1, "fetch"),
    API_VERSIONS(18, "versions");

    final short id;
    final String label;
    final double weight = 0.5;
    final long started = System.nanoTime();

    Api(int id, String label) {
        this.id = (short) id;
        this.label = label;
    }
}

enum Size { mB, MB }
