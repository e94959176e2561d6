/** A file's text, whether it was saved as UTF-8, as UTF-16 or by an old Windows program. */
export function decodeText(file: ArrayBuffer | Uint8Array): string {
  const bytes = new Uint8Array(file);
  const wide = utf16In(bytes);
  if (wide) return new TextDecoder(wide).decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

/** By its byte-order mark, or else by the zero byte that each Latin letter brings. */
function utf16In([first, second]: Uint8Array): string | undefined {
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return "utf-16le";
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return "utf-16be";
  return undefined;
}
