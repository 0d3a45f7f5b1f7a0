// What site/loader.js uses of the script that wasm-bindgen writes.

/** The exports of the app, which is running already. */
export function initSync(): WebAssembly.ModuleImports & { __indirect_function_table: WebAssembly.Table };
