import com.google.gson.annotations.SerializedName;
enum E { @SerializedName("a") A, B, @SerializedName("c") C }
