/** Rows of cells, in some text format. */
export interface TableFormat {
  read(text: string, separator: string): string[][];
  write(rows: string[][]): string;
}

/** Where a table starts in a text. */
export interface TableStart {
  /** From its header on. */
  text: string;
  /** The header's line, counted from 1. */
  line: number;
  separator: string;
}

const SEPARATORS = ["\t", ",", ";", "|"];
/** Room for a title and a few notes. */
const LINES_ABOVE = 20;

/** Finds the header by its column of names, so that a title above it misleads nobody about the separator. */
export function findTable(text: string, nameColumn: RegExp): TableStart | undefined {
  if (/^\s*[[{]/.test(text)) return undefined;
  let rest = text;
  for (let line = 1; line <= LINES_ABOVE && rest; line++) {
    const [whole = "", header = ""] = rest.match(/^([^\r\n]*)(?:\r\n?|\n)?/) ?? [];
    const hasNames = (separator: string) => {
      const cells = header.split(separator).map((cell) => cell.replace(/["*]/g, "").trim());
      return cells.length > 1 && cells.some((cell) => nameColumn.test(cell));
    };
    const separator = SEPARATORS.find(hasNames);
    if (separator) return { text: rest, line, separator };
    rest = rest.slice(whole.length);
  }
  return undefined;
}
