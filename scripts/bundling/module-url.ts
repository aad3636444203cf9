import { pathToFileURL } from 'node:url';

// Stands in for `import.meta.url` in a CommonJS bundle, where esbuild would leave it undefined.
const moduleUrl = /* @__PURE__ */ String(/* @__PURE__ */ pathToFileURL(__filename));

export { moduleUrl as 'import.meta.url' };
