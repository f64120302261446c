import { isMost } from '../count.ts';
import { limitRows, MAX_ENTRIES, SAMPLE_SIZE } from '../limits.ts';
import type { Line } from '../types.ts';
import { findSeparator } from './findSeparator.ts';

/** A whole list may stand on one line: `This week: cat, dog, owl`, or cards, as in `cat,gato;dog,perro`. */
export function takeApart({ line, text }: Line, chosen?: string | null): Line[] | undefined {
  const pieces = labelAndList(text) ?? cardsOf(text, ';', chosen) ?? cardsOf(text, ',', chosen);
  return pieces?.map((piece) => ({ line, text: piece }));
}

export function labelAndList(text: string): string[] | undefined {
  const [, label, list = ''] = /^([^,:]+:) (.*)$/.exec(text) ?? [];
  if (label && list.split(',', 3).length === 3 && isRunOfWords([list])) return [label, list];
}

function cardsOf(text: string, between: string, chosen?: string | null): string[] | undefined {
  if (text.includes('"') || chosen === null || chosen === between) return;
  const cards = text.split(between, MAX_ENTRIES * 2 + 1).filter((card) => card.trim());
  const sample = cards.slice(0, SAMPLE_SIZE);
  const separator = chosen ?? findSeparator(sample).separator;
  if (cards.length < 2 || !separator || !isMost(sample, (card) => card.includes(separator))) return;
  limitRows(cards.length);
  return cards;
}

/** Whether lines are single words with commas and spaces between them. The last may be short. */
export function isRunOfWords(lines: string[]): boolean {
  return lines.every((line, index) => {
    const words = line.trim().split(/[,،] |[、，] ?/, SAMPLE_SIZE);
    const fewest = lines.length === 1 ? 2 : index === lines.length - 1 ? 1 : 3;
    return words.length >= fewest && words.every((word) => !/\s/.test(word));
  });
}
