// scripts/build/bundle.js supplies these from the compiled engine.

declare module "tussle:glue" {
  /** bindings/embind.cpp. Text is JSON. */
  export interface Bindings {
    call(request: Uint8Array): string;
    feed(opening: number, piece: Uint8Array): void;
    save(fight: number, mostBytes: number): string;
    distribution(expression: string): Float64Array | string;
    roll(expression: string, seed: number): Float64Array | string;
  }
  /** Emscripten's `Module`. It has the bindings as soon as the glue has run. */
  export interface Glue extends Partial<Bindings> {
    wasmBinary: ArrayBuffer;
  }
  /** The glue sees `webAssembly` in place of the global. */
  export default function runGlue(glue: Glue, webAssembly: object): void;
}

declare module "tussle:wasm" {
  const compressed: Uint8Array;
  export default compressed;
}

/** In a one-game script, that game's id. */
declare module "tussle:game" {
  const id: string;
  export default id;
}

declare module "tussle:build" {
  const digest: string;
  export default digest;
}

declare module "tussle:plain" {
  export default function instantiate(imports: WebAssembly.Imports): WebAssembly.Exports;
}
