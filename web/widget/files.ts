import { decodeText } from "../../bindings/formats/decode.js";

/** Asks the reader for a file. `take` is not called if they cancel. */
export function pickFile(accept: string, take: (file: File) => void): void {
  const picker = Object.assign(document.createElement("input"), { type: "file", accept });
  picker.addEventListener("change", () => picker.files?.[0] && take(picker.files[0]));
  picker.click();
}

/** In whichever encoding it was saved. Absent if the browser would not read it. */
export function textOf(file: Blob): Promise<string | undefined> {
  return file.arrayBuffer().then(decodeText, () => undefined);
}
