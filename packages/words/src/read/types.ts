import type { Alphabet } from '@hangman-kit/core/engine';

/** Overrules what the reader would assume. Columns count from 0. */
export interface ReadOptions {
  /** Entries with no letter of this alphabet are skipped. English by default. */
  alphabet?: Alphabet;
  /** What divides a line into cells; `null` reads each line whole. */
  separator?: string | null;
  /** Whether a row of column names comes before the words. */
  header?: boolean;
  wordColumn?: number;
  /** `null` for no hints. */
  hintColumn?: number | null;
  /** Reads every cell as a word, as in `cat, dog, bird`. */
  everyCell?: boolean;
  /** The name of the workbook sheet to read. */
  sheet?: string;
}

/** What was read, what was assumed and what was left out. Lines count from 1. */
export interface WordListReport {
  words: { word: string; hint?: string }[];
  skipped: { line: number; text: string; reason: 'duplicate' | 'nothing-to-guess' | 'too-long' }[];
  /** Lines taken for a title, a header or a heading. */
  headings: { line: number; text: string }[];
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
}

export interface Row {
  line: number;
  cells: string[];
}

/** What every format is turned into before its words are picked out. */
export interface Table {
  rows: Row[];
  separator: string | null;
  headings?: WordListReport['headings'];
  /** What the format itself says of the layout. */
  declared?: Pick<ReadOptions, 'header' | 'everyCell'>;
}
