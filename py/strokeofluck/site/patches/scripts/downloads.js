/** @param {Response | PromiseLike<Response>} source */
async function compile(source) {
  const response = await source;
  // Not every host knows the type, and streaming insists on it.
  return response.headers.get("Content-Type") === "application/wasm"
    ? WebAssembly.compileStreaming(response)
    : WebAssembly.compile(await response.arrayBuffer());
}

/**
 * Sends the runtime's downloads through `download`, and a failure of its wasm to `stop`.
 * @param {typeof fetch} download
 * @param {(error: unknown) => void} stop
 * @param {string[]} ahead URLs to fetch now, and hand over when asked for
 * @returns {() => void} what undoes it
 */
export function takeOverDownloads(download, stop, ahead) {
  const { fetch } = window;
  const { instantiateStreaming } = WebAssembly;
  const early = new Map(ahead.map((url) => [url, download(url)]));
  const wasm = [...early].find(([url]) => url.endsWith(".wasm"));
  const compiled = wasm && compile(wasm[1]);

  window.fetch = (url, options) =>
    early.get(new URL(String(url), location.href).href) ?? download(url, options);
  WebAssembly.instantiateStreaming = async (source, imports) => {
    try {
      const module = await (compiled ?? compile(source));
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
