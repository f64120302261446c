/** One step of a shuffle. A seed must give the same order in every release, so it never changes. */
export function takeAtRandom<T>(pile: T[], random: () => number): T {
  const index = Math.floor(random() * pile.length);
  const taken = pile[index]!;
  pile[index] = pile[pile.length - 1]!;
  pile.pop();
  return taken;
}
