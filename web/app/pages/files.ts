/** Asks the reader for a file. `take` is not called if they cancel. */
export function pickFile(accept: string, take: (file: File) => void): void {
  const picker = Object.assign(document.createElement("input"), { type: "file", accept });
  picker.addEventListener("change", () => picker.files?.[0] && take(picker.files[0]));
  picker.click();
}

/** A file reader heeds the byte order mark of what Notepad saves as "Unicode", which `Blob.text` does not. */
export function textOf(file: Blob): Promise<string | undefined> {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve((reader.result as string | null) ?? undefined);
    reader.readAsText(file);
  });
}
