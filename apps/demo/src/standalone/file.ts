// The script of a downloaded page, which is also what a SCORM package holds.
import type { Quiz } from '@hangman-kit/core/engine';
import type { List } from '../data/listSchema.ts';
import { gameFor, keepInTab } from './gameFor.ts';
import { findPlatform, reportTo } from './scorm.ts';

const { list, alphabet, scormWarning } = JSON.parse(
  document.getElementById('list')!.textContent,
) as {
  list: List;
  alphabet: Quiz['alphabet'];
  /** Only a SCORM package has it. */
  scormWarning?: string;
};
const game = gameFor(list);
const notice = Object.assign(document.createElement('p'), { role: 'alert', dir: 'auto' });
const warnUnless = (isKept: boolean): void =>
  void (notice.textContent = isKept ? '' : scormWarning!);
const platform = scormWarning && findPlatform();

if (platform) reportTo(platform, game, { ...list, alphabet }, warnUnless);
else keepInTab(game);
warnUnless(!scormWarning || !!platform);
document.querySelector('main')!.append(notice, game);
