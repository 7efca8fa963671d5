package kt

enum class Protocol(val id: String, val port: Int = 80, vararg val versions: Int) {
    HTTP_1("http/1.1", versions = intArrayOf(10, 11)),
    H2("h2", 443) {
        override fun toString() = "two"
    },
    `QUIC draft`("quic", 1 shl 9);

    val label: String? = if (port > 80) "$id:$port" else null
    val isFirst = ordinal == 0

    companion object {
        const val LIMIT = 3
    }
}

enum class Plain { A, B }
