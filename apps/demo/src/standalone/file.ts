// The script of a downloaded page, which is also what a SCORM package holds.
import type { Quiz } from '@hangman-kit/core/engine';
import type { SharedList } from '../data/assignmentSchema.ts';
import { createNotice, gameFor, show, tell } from './gameFor.ts';
import { keepInTab } from './inTab.ts';
import { offerHandIn } from './offerHandIn.ts';
import { findPlatform } from './platform.ts';
import { reportTo, type ScormSetup } from './scorm.ts';

const { list, alphabet, app, scorm } = JSON.parse(document.getElementById('list')!.textContent) as {
  list: SharedList;
  alphabet: Quiz['alphabet'];
  /** The address of the app that made this page, where result links open. */
  app: string;
  /** Only a SCORM package has it. */
  scorm?: ScormSetup;
};
const game = gameFor(list);
const [unsent, unsaved, standing] = [createNotice(), createNotice(), createNotice('status')];
const platform = scorm && findPlatform();

if (platform) {
  reportTo(platform, game, {
    quiz: { ...list, alphabet },
    assignmentId: list.assignment!.id,
    setup: scorm,
    say: (message) => tell(standing, message),
    warn: (message) => tell(unsent, message),
  });
} else {
  keepInTab(game, list, unsaved);
  tell(unsent, scorm?.text.notRecorded ?? '');
}
show(list, unsent, unsaved, standing, game);
offerHandIn(game, list, pageText, app, { isOptional: !!platform });
