import type { Doubt, ReadOptions } from './types.ts';

/** Every yes-or-no question has one scale: 2 points raise it, 3 carry it, and 4 settle it. */
export function weigh(points: number): { isSo: boolean; isClose: boolean } {
  return { isSo: points >= 3, isClose: points >= 2 && points < 4 };
}

export function doubt(kind: string, about: { line: number }[], options?: ReadOptions): Doubt {
  return { kind, lines: [...new Set(about.map(({ line }) => line))], ...(options && { options }) };
}
