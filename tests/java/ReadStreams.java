import java.io.ByteArrayInputStream;
import java.io.ObjectInputStream;
import java.util.HexFormat;

/** Reads each argument as an object stream in hex, and prints the constant's class and ordinal. */
public class ReadStreams {
    public static void main(String[] args) throws Exception {
        for (String hex : args) {
            var objects = new ObjectInputStream(new ByteArrayInputStream(HexFormat.of().parseHex(hex)));
            var constant = (Enum<?>) objects.readObject();
            System.out.println(constant.getDeclaringClass().getName() + " " + constant.ordinal());
        }
    }
}
