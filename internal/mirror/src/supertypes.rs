//! Refuses to compare what a supertype that is out of sight could change.

use java_enum_reader::{ClassRef, Description, printable};
use java_enum_syntax::attr::Text;
use java_enum_syntax::errors::{Errors, code_list};
use java_enum_syntax::model::Mirror;

use crate::spelling::string;

/// Whether each supertype that matters is on the class path, or in `mirror_without`.
pub(crate) fn are_accounted_for(
    mirror: &Mirror<'_>,
    java: &Description,
    errors: &mut Errors,
) -> bool {
    let what = match (mirror.pattern, mirror.json) {
        (Some(_), _) => "constants",
        (None, Some(_)) => "JSON annotations",
        (None, None) => return true,
    };

    let mut names = Vec::new();
    for supertype in &java.missing_supertypes {
        if !mirror.vouched_supertypes.iter().any(|name| is_name_of(supertype, name)) {
            names.push(printable(supertype.sure_name()));
        }
    }
    if names.is_empty() {
        return true;
    }

    let quoted = Vec::from_iter(names.iter().map(|name| string(name)));
    let message = format!(
        "can't tell which {what} `{}` inherits: no entry of `mirrors` has {}\n\
         help: add the source root or jar to the list, as in `mirrors = [\"...\", \"...\"]`\n\
         help: or, if you know that there are none, write `mirror_without({})`",
        printable(&java.class),
        code_list(&names),
        quoted.join(", "),
    );
    errors.report(mirror.path, message);
    false
}

/// After an import with `*`, source doesn't tell the package, so the simple name will do too.
fn is_name_of(supertype: &ClassRef, name: &Text) -> bool {
    let name = name.value.replace(['$', '/'], ".");
    supertype.sure_name() == name || supertype.candidates.contains(&name)
}
