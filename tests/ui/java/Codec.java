enum Codec {
    SNAPPY(1, "snappy"), GZIP(2, "gzip"), ZSTD(6, "zstd"), LZ4_RAW(7, "lz4-raw");

    final int id;
    final String label;
    Codec(int id, String label) { this.id = id; this.label = label; }

    static Codec of(int id) {
        for (Codec codec : values()) if (codec.id == id) return codec;
        return null;
    }

    static Codec of(String label) {
        for (Codec codec : values()) if (codec.label.equalsIgnoreCase(label)) return codec;
        return label.equalsIgnoreCase("gz") ? GZIP : null;
    }
}
