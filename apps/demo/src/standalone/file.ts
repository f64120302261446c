// The script of a downloaded page, which is also what a SCORM package holds.
import type { Quiz } from '@hangman-kit/core/engine';
import type { List } from '../data/listSchema.ts';
import { gameFor, keepInTab } from './gameFor.ts';
import { findPlatform, reportTo } from './scorm.ts';

const { list, alphabet, isScorm } = JSON.parse(document.getElementById('list')!.textContent) as {
  list: List;
  alphabet: Quiz['alphabet'];
  isScorm: boolean;
};
const game = gameFor(list);
const platform = isScorm && findPlatform();
if (platform) reportTo(platform, game, { ...list, alphabet });
else keepInTab(game);
document.querySelector('main')!.append(game);
