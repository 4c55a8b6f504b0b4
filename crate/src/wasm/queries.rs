//! Each of the engine's methods is one row of a table: its name in JavaScript, its answer's type, and what it asks of the run.

/// The answer has a Rust type that the bindings know.
macro_rules! plain {
    ($run:ident: $($name:ident($($argument:ident: $type:ty),*) -> $answer:ty = $body:expr;)*) => {
        #[wasm_bindgen]
        #[allow(non_snake_case)]
        impl Engine {$(
            pub fn $name(&mut self, $($argument: $type),*) -> $answer {
                let $run = &mut self.run;
                $body
            }
        )*}
    };
}

/// The answer crosses as a plain object, and has the TypeScript type in quotes.
macro_rules! objects {
    ($run:ident: $($name:ident($($argument:ident: $type:ty),*) -> $answer:tt = $body:expr;)*) => {
        #[wasm_bindgen]
        #[allow(non_snake_case)]
        impl Engine {$(
            #[wasm_bindgen(unchecked_return_type = $answer)]
            pub fn $name(&mut self, $($argument: $type),*) -> JsValue {
                let $run = &mut self.run;
                super::host::to_js(&$body)
            }
        )*}
    };
}

pub(super) use {objects, plain};
