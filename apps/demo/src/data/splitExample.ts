const GAP = /_{2,}/;

/** The parts of an example on each side of its gap or its word, if it has either. */
export function splitExample(example: string, word: string): [string, string] | undefined {
  const text = example.normalize();
  // A sentence does not have the mark that parts a false digraph.
  const cuts = [
    () => text.split(GAP),
    ...[word, word.replaceAll('\u200c', '')].flatMap((each) => [
      () => cutAt(each, text, false),
      () => cutAt(each, text, true),
    ]),
  ];
  for (const cut of cuts) {
    const [before = '', ...rest] = cut();
    // The blanks are set apart from their sentence, so an ending would pass for the next word.
    if (rest.length)
      return [
        before.trim(),
        rest
          .join('___')
          .replace(/^(?=\p{Ll})/u, '-')
          .trim(),
      ];
  }
}

/** It makes no pattern of the word, which would take a long list a minute to compile. */
function cutAt(word: string, text: string, mayHaveEnding: boolean): string[] {
  const [sought = '', searched = ''] = [word.normalize().trim(), text].map(folded);
  // A short word turns up inside others by chance, unless its script leaves no spaces.
  const ending = !mayHaveEnding ? /\p{L}/u : sought.length > 3 ? undefined : /\p{LC}/u;
  const parts: string[] = [];
  let rest = 0;
  for (
    let at = searched.indexOf(sought);
    sought && at >= 0;
    at = searched.indexOf(sought, at + 1)
  ) {
    const end = at + sought.length;
    if (at < rest || /\p{LC}/u.test(text[at - 1] ?? '') || ending?.test(text[end] ?? '')) continue;
    parts.push(text.slice(rest, at));
    rest = end;
  }
  return [...parts, text.slice(rest)];
}

/** Without case, and of the same length. Turkish has two kinds of i, and they change places as capitals. */
function folded(text: string): string {
  return text.replace(/[İı]/g, 'i').replaceAll('’', "'").toLowerCase();
}
