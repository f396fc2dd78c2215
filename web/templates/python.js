// The interpreter that PyScript is given, on the page and in the worker: Pyodide, started early.
import createPyodideModule from "./pyodide.asm.js";
import { loadPyodide as load } from "./pyodide.js";

export { version } from "./pyodide.js";

// Replaces a global, and returns the function that puts it back.
function borrow(owner, name, value) {
  const original = Object.getOwnPropertyDescriptor(owner, name);
  Object.defineProperty(owner, name, { configurable: true, value });
  return () => (original ? Object.defineProperty(owner, name, original) : delete owner[name]);
}

// PyScript looks in IndexedDB for packages, of which we have none, and does not start where
// storage is blocked. Show it an empty database instead.
function success(result) {
  const request = {};
  queueMicrotask(() => request.onsuccess({ target: { result } }));
  return request;
}
const store = { getAllKeys: () => success([]) };
const database = { transaction: () => ({ objectStore: () => store }), close() {} };
const restoreDatabases = borrow(globalThis, "indexedDB", { open: () => success(database) });

const python = new Promise((resolve, reject) => {
  // Pyodide would wait for ever if the module is refused, also just for the type a host gave it.
  const restore = borrow(WebAssembly, "instantiateStreaming", async (answer, imports) => {
    restore();
    try {
      const response = await answer;
      const module = globalThis.headStart?.module;
      if (module) return { module, instance: await WebAssembly.instantiate(module, imports) };
      return await (response.headers.get("Content-Type") === "application/wasm"
        ? WebAssembly.instantiateStreaming(response, imports)
        : WebAssembly.instantiate(await response.arrayBuffer(), imports));
    } catch (error) {
      reject(error);
      throw error;
    }
  });
  load({ indexURL: new URL(".", import.meta.url).href, createPyodideModule }).then(resolve, reject);
}).then((pyodide) => {
  // PyScript writes its package to the working folder. Our library has the same one, compiled.
  pyodide.pyimport("sys").path.remove("");
  return pyodide;
});

export function loadPyodide() {
  restoreDatabases();
  return python;
}
