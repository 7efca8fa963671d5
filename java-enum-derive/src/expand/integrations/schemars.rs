//! `JsonSchema`.

use java_enum_syntax::RustType;
use java_enum_syntax::model::{Enum, SerdeForm};
use proc_macro2::TokenStream;
use quote::quote;
use syn::ext::IdentExt;

use crate::expand::target::Target;

pub(super) fn impls(target: Target<'_>) -> TokenStream {
    let name = target.code(|model, _| model.ident.unraw().to_string());
    let schema = target.code(|model, _| schema(model));
    let items = quote! {
        fn schema_name() -> __java::schemars::Cow<'static, __java::str> {
            __java::schemars::Cow::Borrowed(#name)
        }

        fn schema_id() -> __java::schemars::Cow<'static, __java::str> {
            __java::schemars::Cow::Borrowed(__java::concat!(__java::module_path!(), "::", #name))
        }

        fn json_schema(_: &mut __java::schemars::SchemaGenerator) -> __java::schemars::Schema {
            #schema
        }
    };
    target.implement(quote!(schemars::JsonSchema), quote!(), items)
}

fn schema(model: &Enum<'_>) -> Option<TokenStream> {
    let kind = match model.serde.as_ref()?.form {
        SerdeForm::Name | SerdeForm::Variant => "string",
        SerdeForm::Ordinal => "integer",
        SerdeForm::Field { lookup, .. } => match model.lookups[lookup].field_type.leaf() {
            RustType::Integer(_) => "integer",
            RustType::Bool => "boolean",
            _ => "string",
        },
    };
    let docs = &model.docs;
    Some(quote!(__java::schemars::schema::<Self>(#kind, &[#(#docs),*])))
}
