// Unpacks the release's wasm, for the page and the service worker. The build puts the
// xz-decompress library above this line.

/**
 * @param {Response} response The wasm, packed as a host serves it or unpacked as the worker keeps it.
 * @returns {Response} The wasm, unpacking as it arrives.
 */
globalThis.unpackWasm = (response) => {
  const wasmType = "application/wasm";
  if (!response.ok || !response.body || response.headers.get("Content-Type") === wasmType) return response;
  /** @type {typeof import("xz-decompress")} */
  const { XzReadableStream } = Reflect.get(globalThis, "xz-decompress");
  return new Response(new XzReadableStream(response.body), { headers: { "Content-Type": wasmType } });
};
