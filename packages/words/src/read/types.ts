import type { Alphabet } from '@hangman-kit/core/engine';

/** Overrules what the reader would assume. Columns count from 0. */
export interface ReadOptions {
  /** Entries with no letter of this alphabet are skipped. English by default. */
  alphabet?: Alphabet;
  /** What divides a line into cells. `null` reads it whole, and `'\n'` takes hints from the line below. */
  separator?: string | null;
  /** How many rows at the top are titles. */
  titleRows?: number;
  /** Whether a row of column names comes before the words. */
  header?: boolean;
  wordColumn?: number;
  /** `null` for no hints. */
  hintColumn?: number | null;
  /** Reads every cell as a word, as in `cat, dog, bird`. */
  everyCell?: boolean;
  /** The name of the workbook sheet to read. */
  sheet?: string;
  /** Whether cells are HTML, as Anki's may be. */
  html?: boolean;
  /** Whether to take bullets and numbers off the words. */
  stripBullets?: boolean;
  /** Whether to cut an entry such as `badger-It digs` into a word and a hint. */
  splitHints?: boolean;
  /** Whether to move what is in brackets, as in `to take (a seat)`, from the word to its hint. */
  bracketsToHint?: boolean;
  /** `false` reads the headings over blocks of words, such as `Weather`, as words. */
  dropHeadings?: boolean;
  /** Adds each entry's whole row to the report, for columns of your own, such as examples. */
  withCells?: boolean;
}

/** A place where another reading is plausible. */
export interface Doubt {
  /** The manual lists the kinds. More may come. */
  kind: string;
  lines: number[];
  /** Where lines hold several entries: the ones that are meant. */
  words?: string[];
  /** Add these to your options for the other reading. Without them, the lines only need a look. */
  options?: ReadOptions;
}

/** What was read, what was assumed and what was left out. Lines count from 1. */
export interface WordListReport {
  words: { word: string; hint?: string }[];
  /** The line of each of the `words`. */
  lines?: number[];
  /** With `withCells`: the row of each of the `words`, and the header, which is empty if there is none. */
  cells?: string[][];
  columnNames?: string[];
  skipped: {
    line: number;
    text: string;
    hint?: string;
    cells?: string[];
    reason: 'duplicate' | 'nothing-to-guess' | 'too-long';
  }[];
  /** Lines taken for a title, a header or a heading. */
  headings: { line: number; text: string }[];
  /** Where the reader guessed. A clean file has none. */
  doubts?: Doubt[];
  /** Lines that were cut up or joined to make a table. The manual lists the kinds. */
  repairs?: Pick<Doubt, 'kind' | 'lines'>[];
  /** What was assumed. It is valid as `ReadOptions`. */
  layout: {
    separator: string | null;
    header: boolean;
    wordColumn: number;
    hintColumn: number | null;
    everyCell?: true;
    /** Present when a workbook has several. */
    sheet?: string;
  };
  /** Columns with text that became neither word nor hint. */
  unusedColumns: number[];
  /** A workbook's other sheets with text: only one is read. */
  unusedSheets: string[];
  /** The list's own name, if it gives one. */
  title?: string;
  /** The code of the language that the words' header names, such as `es`. */
  language?: string;
}

/** A report as the reader gives it. */
export type WordListReading = WordListReport & Required<Pick<WordListReport, 'lines' | 'doubts'>>;

export type Repair = Pick<Doubt, 'kind' | 'lines'>;

export interface Line {
  line: number;
  text: string;
}

export interface Row {
  line: number;
  cells: string[];
  /** A typed line, before it was cut into cells. */
  text?: string;
}

export interface Entry {
  line: number;
  word: string;
  hint: string;
  cells?: string[];
}

/** What every format is turned into before its words are picked out. */
export interface Table {
  /** Which sheet it is, and which are not read, if a workbook has several. */
  sheet?: string;
  unusedSheets?: string[];
  rows: Row[];
  separator?: string | null;
  /** Text that the format itself sets apart from the rows. */
  headings?: Line[];
  title?: string;
  doubts?: Doubt[];
  repairs?: Repair[];
  /** What the format itself says of the layout. */
  declared?: Pick<ReadOptions, 'titleRows' | 'header' | 'everyCell'>;
}
