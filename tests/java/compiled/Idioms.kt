package kt

// Each enum under `Compiled` must be known, and no other.
class Associated {
    enum class Compiled(val code: Int) {
        A(1), B(7), C(7);
        companion object {
            private val byCode = entries.associateBy { it.code }
            @JvmStatic fun find(code: Int) = byCode[code]
        }
    }
    enum class Unknown(val code: Int) {
        A(1);
        companion object {
            val byCode = entries.associateBy { it.code }
            @JvmStatic fun find(code: Int) = byCode[code]
        }
    }
}

class WithoutJvmStatic {
    enum class Compiled(val code: Int) {
        A(1), B(7);
        companion object {
            fun find(code: Int) = entries.firstOrNull { it.code == code }
        }
    }
}

class Paired {
    enum class Compiled(val text: String) {
        A("one"), B("two");
        companion object {
            private val byText = values().associate { it.text to it }
            @JvmStatic fun find(text: String) = byText.getValue(text.lowercase())
        }
    }
    enum class Unknown(val text: String) {
        A("one");
        companion object {
            private val byText = mutableMapOf<String, Unknown>().apply { put("one", A) }
            @JvmStatic fun find(text: String) = byText[text]
            fun forgetter() = object : Runnable { override fun run() = byText.clear() }
        }
    }
}

class Listed {
    enum class Compiled {
        A, B;
        companion object {
            private val byCode = mapOf(2 to A, 3 to A, 2 to B)
            @JvmStatic fun find(code: Int) = byCode[code] ?: A
        }
    }
}

class Indexed {
    enum class Compiled {
        A, B;
        companion object {
            @JvmStatic fun find(code: Int) = entries.getOrNull(code - 4) ?: entries[code]
        }
    }
}

class Methods {
    enum class Compiled {
        A_ONE, B_TWO, C;
        fun value() = "${this in setOf(A_ONE, C)} ${this in listOf(B_TWO, C)} ${name.replace('_', '-').replace("O", "oo")}"
    }
    enum class Unknown {
        A_ONE;
        fun value() = name.replace("o", "0", ignoreCase = true)
    }
}
