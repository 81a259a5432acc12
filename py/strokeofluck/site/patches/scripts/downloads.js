/** @param {Response} response */
async function compile(response) {
  // Not every host knows the type, and streaming insists on it.
  return response.headers.get("Content-Type") === "application/wasm"
    ? WebAssembly.compileStreaming(response)
    : WebAssembly.compile(await response.arrayBuffer());
}

/**
 * Sends the runtime's downloads through `download`, and a failure of its wasm to `stop`.
 * @param {typeof fetch} download
 * @param {(error: unknown) => void} stop
 * @returns {() => void} what undoes it
 */
export function takeOverDownloads(download, stop) {
  const { fetch } = window;
  const { instantiateStreaming } = WebAssembly;
  window.fetch = download;
  WebAssembly.instantiateStreaming = async (source, imports) => {
    try {
      const module = await compile(await source);
      return { module, instance: await WebAssembly.instantiate(module, imports) };
    } catch (error) {
      stop(error);
      throw error;
    }
  };
  return () => {
    window.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  };
}
