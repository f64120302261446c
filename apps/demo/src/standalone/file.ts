// The script of a downloaded page, which is also what a SCORM package holds.
import type { Quiz } from '@hangman-kit/core/engine';
import type { List } from '../data/listSchema.ts';
import { createNotice, gameFor, show } from './gameFor.ts';
import { keepInTab } from './inTab.ts';
import { offerHandIn } from './offerHandIn.ts';
import { findPlatform, reportTo } from './scorm.ts';

const { list, alphabet, app, scormWarning } = JSON.parse(
  document.getElementById('list')!.textContent,
) as {
  list: List;
  alphabet: Quiz['alphabet'];
  /** The address of the app that made this page, where result links open. */
  app: string;
  /** Only a SCORM package has it. */
  scormWarning?: string;
};
const game = gameFor(list);
const [unsent, unsaved] = [createNotice(), createNotice()];
const warnUnless = (isKept: boolean): void =>
  void (unsent.textContent = isKept ? '' : scormWarning!);
const platform = scormWarning && findPlatform();

if (platform) reportTo(platform, game, { ...list, alphabet }, warnUnless);
else keepInTab(game, unsaved);
warnUnless(!scormWarning || !!platform);
offerHandIn(game, list, pageText, app);
show(list, unsent, unsaved, game);
