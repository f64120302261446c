/**
 * Marks that part a word from its meaning, by the separator that names them. Only the first in a
 * line counts. People type them loosely, so each stands for a family. `script` is a space where the
 * writing changes to or from Latin letters.
 */
export const PAIR_MARKS = new Map([
  [' - ', /\s[-–—]+(?:\s|$)|[-=]>|→|—|[-–]\s|\s[-–](?=\p{L})|\s\/\s|\.{3,50}\s(?=\S)/u],
  ['=', /[=＝]/],
  [':', /:(?![\d/])|：/],
  ['(', /\s\((?=[^()]*\)\s*$)/],
  ['  ', /(?<=\S) {2}(?= *\S)/],
  [
    'script',
    /(?<=[\p{sc=Latn}.?!)])[ -](?=[^\p{sc=Latn}\P{L}])|(?<=[^\p{sc=Latn}\P{L}]\p{M}?)[ -](?=\p{sc=Latn})/u,
  ],
]);

/** A line that lacks the list's own mark may have one of these instead. */
const OTHER_MARK = /\t|\s[-–—=]\s|:\s/;

export function splitPair(line: string, separator: string): string[] {
  const aligned = separator === '  ' ? line.trim().split(/(?<![.,?! ]) {2,}/) : [];
  if (aligned.length > 2) return aligned;
  // A spaced dash wins over a looser one, as in "pre- and post - affixes".
  const found =
    (separator === ' - ' && /\s[-–—]\s/.exec(line)) ||
    PAIR_MARKS.get(separator)!.exec(line) ||
    OTHER_MARK.exec(line);
  if (!found) return [line];
  const rest = line.slice(found.index + found[0].length);
  return [line.slice(0, found.index), found[0].endsWith('(') ? rest.trimEnd().slice(0, -1) : rest];
}
