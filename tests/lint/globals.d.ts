// What the page's scripts put on `window`, for each other and for Python.
interface Window {
  /** From failure.js. */
  failure: {
    /** Why the page cannot start here, or "". */
    obstacle: string;
    failToStart(cause: string): void;
  };
  /** From boot.js: what Python's one browser module calls. */
  shell: {
    go(screen: string, address: "push" | "replace" | "keep"): void;
    draw(region: string, markup: string): void;
    keepPicture(campaign: string): void;
    ready(handler: (event: string) => void): void;
    settle(
      target: Record<string, (argument: unknown) => unknown>,
      method: string,
      argument: unknown,
      done: (result: unknown) => void,
    ): Promise<void>;
    load(path: string): Promise<unknown>;
    text(path: string): Promise<string>;
  };
  /** From runtime.js. */
  pyodideStarting: Promise<import("pyodide").PyodideAPI>;
}

interface WindowEventMap {
  /** Its detail is the share of the launch that is done. */
  "launch:progress": CustomEvent<number>;
}
