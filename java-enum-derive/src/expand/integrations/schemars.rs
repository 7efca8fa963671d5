//! `JsonSchema`.

use java_enum_syntax::RustType;
use java_enum_syntax::model::{Enum, SerdeForm};
use proc_macro2::TokenStream;
use quote::quote;
use syn::ext::IdentExt;

use crate::expand::idents::Paths;
use crate::expand::stub::Stub;

pub(super) fn json_schema(model: &Enum<'_>, form: &SerdeForm, paths: &Paths) -> TokenStream {
    let alias = paths.alias();
    let name = model.ident.unraw().to_string();
    let json_type = json_type(model, form);
    let docs = &model.docs;
    quote! {
        #[automatically_derived]
        impl __java::schemars::JsonSchema for #alias {
            fn schema_name() -> __java::schemars::Cow<'static, __java::str> {
                __java::schemars::Cow::Borrowed(#name)
            }

            fn schema_id() -> __java::schemars::Cow<'static, __java::str> {
                __java::schemars::Cow::Borrowed(
                    __java::concat!(__java::module_path!(), "::", #name),
                )
            }

            fn json_schema(_: &mut __java::schemars::SchemaGenerator) -> __java::schemars::Schema {
                __java::schemars::schema::<Self>(#json_type, &[#(#docs),*])
            }
        }
    }
}

fn json_type(model: &Enum<'_>, form: &SerdeForm) -> &'static str {
    match *form {
        SerdeForm::Name | SerdeForm::Variant => "string",
        SerdeForm::Ordinal => "integer",
        SerdeForm::Field { lookup, .. } => match model.lookups[lookup].field_type.leaf() {
            RustType::Integer(_) => "integer",
            RustType::Bool => "boolean",
            _ => "string",
        },
    }
}

pub(super) fn stub(stub: &Stub) -> TokenStream {
    let Stub { parameters, ty, bounds, hollow } = stub;
    quote! {
        impl<#parameters> __java::schemars::JsonSchema for #ty where #bounds {
            fn schema_name() -> __java::schemars::Cow<'static, __java::str> #hollow
            fn json_schema(
                _: &mut __java::schemars::SchemaGenerator,
            ) -> __java::schemars::Schema #hollow
        }
    }
}
