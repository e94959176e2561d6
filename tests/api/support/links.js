// Links made from docs/sharing.md with Node's own zlib, and none of the package's code.
import { constants, deflateRawSync } from "node:zlib";

export function fragmentOf(deflated) {
  const data = deflated.toString("base64url");
  const hash = Buffer.from(data).reduce((sum, byte) => Math.imul(sum ^ byte, 16777619) >>> 0, 2166136261);
  return `#share=1.${data.length}.${data}.${hash.toString(16).padStart(8, "0")}`;
}

/** A gigabyte of spaces, and then bytes that do not inflate. */
export function bomb() {
  const megabyte = deflateRawSync(Buffer.alloc(1e6, " "), { finishFlush: constants.Z_FULL_FLUSH });
  return fragmentOf(Buffer.concat([...Array(1000).fill(megabyte), Buffer.from([255, 255])]));
}
