export function sum(points: (number | boolean)[]): number {
  return points.reduce((total: number, each) => total + Number(each), 0);
}

/** From 0 to 1. */
export function shareOf<T>(items: T[], test: (item: T, at: number) => number | boolean): number {
  return sum(items.map(test)) / (items.length || 1);
}

export const isMost = <T>(items: T[], test: (item: T) => boolean): boolean =>
  shareOf(items, test) > 0.5;

/** Counts as far as 20, which is a sentence by any measure. */
export const countWords = (text = ''): number => (text ? text.split(' ', 20).length : 0);

export const countFilled = (cells: string[]): number => cells.filter(Boolean).length;

export const hasLetters = (text = ''): boolean => /\p{L}/u.test(text);

export function countBreaks(text: string): number {
  let count = 0;
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) count++;
  return count;
}
