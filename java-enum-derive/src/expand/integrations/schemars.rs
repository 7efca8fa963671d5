//! `JsonSchema`.

use java_enum_syntax::RustType;
use java_enum_syntax::model::{Enum, SerdeForm};
use proc_macro2::TokenStream;
use quote::quote;
use syn::DeriveInput;
use syn::ext::IdentExt;

use crate::expand::stub::{header, hollow};

pub(super) fn impls(model: &Enum<'_>, form: &SerdeForm) -> TokenStream {
    let kind = match *form {
        SerdeForm::Name | SerdeForm::Variant => "string",
        SerdeForm::Ordinal => "integer",
        SerdeForm::Field { lookup, .. } => match model.lookups[lookup].field_type.leaf() {
            RustType::Integer(_) => "integer",
            RustType::Bool => "boolean",
            _ => "string",
        },
    };
    let name = model.ident.unraw().to_string();
    let docs = &model.docs;
    quote! {
        #[automatically_derived]
        impl __java::schemars::JsonSchema for __Enum {
            fn schema_name() -> __java::schemars::Cow<'static, __java::str> {
                __java::schemars::Cow::Borrowed(#name)
            }

            fn schema_id() -> __java::schemars::Cow<'static, __java::str> {
                __java::schemars::Cow::Borrowed(__java::concat!(__java::module_path!(), "::", #name))
            }

            fn json_schema(_: &mut __java::schemars::SchemaGenerator) -> __java::schemars::Schema {
                __java::schemars::schema::<Self>(#kind, &[#(#docs),*])
            }
        }
    }
}

pub(super) fn stub(input: &DeriveInput) -> TokenStream {
    let hollow = hollow();
    let json_schema = header(input, quote!(schemars::JsonSchema), quote!());
    quote! {
        #json_schema {
            fn schema_name() -> __java::schemars::Cow<'static, __java::str> #hollow
            fn json_schema(
                _: &mut __java::schemars::SchemaGenerator,
            ) -> __java::schemars::Schema #hollow
        }
    }
}
