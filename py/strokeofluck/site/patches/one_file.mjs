import { join } from "node:path";

// With its plugins off, PyScript loads just these three files, one after another.
const LOADED = /[\\/](core|error)(-[\w-]+)?\.js$/;

/**
 * What has esbuild join them into pyscript.js.
 * @param {string} modules
 * @returns {import("esbuild-wasm").BuildOptions}
 */
export const oneFilePyScript = (modules) => ({
  entryPoints: { pyscript: join(modules, "@pyscript/core/dist/core.js") },
  format: "esm",
  plugins: [
    {
      name: "leave out the rest",
      setup: (build) =>
        build.onResolve({ filter: /./ }, ({ path }) =>
          LOADED.test(path) ? null : { external: true },
        ),
    },
  ],
});
