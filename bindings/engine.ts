import createModule from "tussle:glue";
import deflatedWasm from "tussle:wasm";
import { inflateSync } from "fflate";
import { TussleError } from "./error.js";
import { encodeRequest, type Members } from "./request.js";

export interface Reply<Value> {
  value: Value;
  /** Present when a fight changed. */
  record?: string;
}

interface Fault {
  error: { code: string; field: string; message: string };
}

/** One instance of the WebAssembly module. Sends it a request, and throws its error if it answers with one. */
export type Engine = <Value>(request: Members) => Reply<Value>;

let compiled: Promise<WebAssembly.Module> | undefined;

export async function startEngine(): Promise<Engine> {
  compiled ??= WebAssembly.compile(inflateSync(deflatedWasm));
  const { call } = await instantiate(await compiled);
  return <Value>(request: Members) => {
    const reply: Reply<Value> | Fault = JSON.parse(call(encodeRequest(request)));
    if ("error" in reply) throw new TussleError(reply.error.code, reply.error.field, reply.error.message);
    return reply;
  };
}

/** Left to itself, the glue would fetch a .wasm file. */
function instantiate(module: WebAssembly.Module): ReturnType<typeof createModule> {
  return new Promise((resolve, reject) => {
    createModule({
      instantiateWasm(imports, receive) {
        WebAssembly.instantiate(module, imports).then(receive).catch(reject);
        return {};
      },
    }).then(resolve, reject);
  });
}
