import { GallowsSvg } from '@hangman-kit/ui';
import { lazy } from 'react';

const loadOthers = (): Promise<typeof import('./otherPictures.ts')> => import('./otherPictures.ts');

/** A first visit has the gallows, and does not wait for the rest. */
export const pictures = {
  gallows: GallowsSvg,
  snowman: lazy(async () => ({ default: (await loadOthers()).SnowmanSvg })),
  door: lazy(async () => ({ default: (await loadOthers()).DoorSvg })),
};
