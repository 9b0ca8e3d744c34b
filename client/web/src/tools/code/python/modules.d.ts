// What scripts/build.js provides.

declare const PYTHON_WHEEL: string;
declare const PYODIDE_INFO: import("pyodide").LockfileInfo;

declare module "*.py" {
  const text: string;
  export default text;
}
declare module "*.txt" {
  const text: string;
  export default text;
}
declare module "pyodide/pyodide.asm.mjs" {
  const create: NonNullable<import("pyodide").PyodideConfig["createPyodideModule"]>;
  export default create;
}
