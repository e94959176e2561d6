// The entry of dist/tussle-plain.js.
import build from "tussle:build";
import createModule from "tussle:glue";
import instantiate from "tussle:plain";
import { scope } from "./plain-engine.js";

scope.tusslePlainEngine = {
  build,
  start: () =>
    createModule({
      instantiateWasm(imports, receive) {
        const exports = instantiate(imports);
        receive({ exports });
        return exports;
      },
    }),
};
