import java.lang.classfile.ClassFile;
import java.lang.classfile.FieldModel;
import java.lang.classfile.ClassTransform;
import java.lang.classfile.instruction.FieldInstruction;
import java.nio.file.Files;
import java.nio.file.Path;

/** Does to the classes what an obfuscator does: renames their static fields, and reorders all. */
public class Rename {
    public static void main(String[] files) throws Exception {
        var format = ClassFile.of(ClassFile.ConstantPoolSharingOption.NEW_POOL);
        for (var file : files) {
            var model = format.parse(Path.of(file));
            ClassTransform uses = ClassTransform.transformingMethodBodies((code, element) -> {
                if (element instanceof FieldInstruction use && use.owner().asInternalName().startsWith("old/")) {
                    code.fieldAccess(use.opcode(), use.owner().asSymbol(), renamed(use.name().stringValue()), use.typeSymbol());
                } else {
                    code.with(element);
                }
            });
            ClassTransform declarations = ClassTransform.dropping(element -> element instanceof FieldModel)
                .andThen(ClassTransform.endHandler(builder -> model.fields().reversed().forEach(field ->
                    builder.withField(renamed(field.fieldName().stringValue()), field.fieldTypeSymbol(), field.flags().flagsMask()))));
            Files.write(Path.of(file), format.transformClass(model, uses.andThen(declarations)));
        }
    }

    static String renamed(String name) {
        return name.matches("[A-Z$]+") ? "f" + Integer.toHexString(name.hashCode()) : name;
    }
}
