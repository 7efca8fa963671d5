use java_enum::JavaMirror;

#[derive(JavaMirror)]
#[java(mirrors = [])]
enum NoEntries { A }

#[derive(JavaMirror)]
#[java(mirrors = ["java/Reply.java", "java/Cut.java"])]
enum Reply { A }

#[derive(JavaMirror)]
#[java(class = "com.acme.Codes", constants = "O*", mirrors = ["java/Keys.java", "java/Codes.java"])]
enum OutOfSight { N, Ff }

#[derive(JavaMirror)]
#[java(class = "com.acme.Codes", constants = "*", mirrors = "java/Codes.java")]
#[java(mirror_without("android.os.Parcelable"), mirror_except("TAG"))]
enum Swapped { On = 0, Off = 1 }

#[derive(JavaMirror)]
#[java(class = "com.acme.Codes", constants = "*", mirrors = "java/Codes.java")]
#[java(mirror_without("android.os.Parcelable"), mirror_except("TAG"))]
enum OfAnotherType { On, Off, Share }

fn main() {}
