export function isMost<T>(items: readonly T[], test: (item: T, index: number) => unknown): boolean {
  return items.filter(test).length * 2 > items.length;
}

/** Counts as far as 20, which is a sentence by any measure. */
export function countWords(text = ''): number {
  return text ? text.split(' ', 20).length : 0;
}

export function countFilled(cells: string[]): number {
  return cells.filter(Boolean).length;
}

export function countBreaks(text: string): number {
  let count = 0;
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) count++;
  return count;
}
