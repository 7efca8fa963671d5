import com.google.gson.annotations.SerializedName;
enum E { @SerializedName("a") A, @SerializedName("b") B { public String toString() { return "bee"; } } }
