package com.acme

enum class Protocol { H2 }
