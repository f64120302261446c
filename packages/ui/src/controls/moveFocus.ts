import type { KeyboardEvent } from 'react';

/** The arrow keys, Home and End, for the element around the keys. */
export function moveFocus(event: KeyboardEvent<HTMLElement>): void {
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  const keys = [...event.currentTarget.querySelectorAll<HTMLElement>('[data-letter]')];
  const index = keys.indexOf(event.target as HTMLElement);
  const forward = event.currentTarget.dir === 'rtl' ? -1 : 1;
  const target = index >= 0 && destination(event.key, keys, index, forward);
  if (!target) return;
  event.preventDefault();
  target.focus();
}

function destination(
  pressed: string,
  keys: HTMLElement[],
  index: number,
  forward: number,
): HTMLElement | undefined {
  switch (pressed) {
    case 'ArrowLeft':
      return keys.at((index - forward) % keys.length);
    case 'ArrowRight':
      return keys.at((index + forward) % keys.length);
    case 'ArrowUp':
      return nearestInRow(-1, keys, keys[index]!);
    case 'ArrowDown':
      return nearestInRow(1, keys, keys[index]!);
    case 'Home':
      return keys[0];
    case 'End':
      return keys.at(-1);
  }
}

/** Rows wrap with the width and the last is centred, so up and down go by where keys are drawn. */
function nearestInRow(direction: number, keys: HTMLElement[], key: HTMLElement): HTMLElement {
  const from = key.getBoundingClientRect();
  const offers = keys.map((other) => {
    const { x, y } = other.getBoundingClientRect();
    const rise = (y - from.y) * direction;
    return { other, rise, distance: Math.hypot(x - from.x, rise * 9) };
  });
  const inOtherRows = offers.filter(({ rise }) => rise > from.height / 2);
  return inOtherRows.sort((a, b) => a.distance - b.distance)[0]?.other ?? key;
}
