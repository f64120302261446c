import { ro } from '@hangman-kit/ui/messages';
import { plural } from '../../plural.ts';
import type { GameText } from '../en/game.ts';

/** Model-translated. */
const text: GameText = {
  game: ro,
  appName: 'Spânzurătoarea',
  menu: 'Meniu',
  close: 'Închide',
  play: 'Joacă',
  daily: 'Cuvântul zilei',
  evil: 'Viclean',
  twoPlayers: 'Doi jucători',
  lists: 'Listele mele',
  stats: 'Statistici',
  settings: 'Setări',
  help: 'Cum se joacă',
  project: 'Ecran complet',
  loadFailed: 'Nu s-a putut încărca. Verifică conexiunea.',
  notFound: 'Nu este nimic la această adresă.',
  cannotSave: 'Browserul nu poate salva acum. Poți juca, dar la reîncărcare pierzi modificările.',
  setAside:
    'Unele date salvate sunt deteriorate sau dintr-o versiune mai nouă. Sunt păstrate deoparte, neatinse.',
  easy: 'Ușor',
  normal: 'Normal',
  hard: 'Greu',
  sound: 'Sunet',
  fromNextWord: 'Runda se păstrează. Noile cuvinte și dificultatea încep de la cuvântul următor.',
  quit: 'Ieși',
  mix: 'Cuvinte diverse',
  askLeave: 'Lași acest cuvânt? Va conta ca pierdut.',
  askReset: 'Reiei cuvântul? Această încercare va conta ca pierdută.',
  replayNote: 'A fost o reluare. Contează doar prima încercare.',
  winStreak: plural('ro', {
    one: '# victorie la rând',
    few: '# victorii la rând',
    other: '# de victorii la rând',
  }),
  flawless: 'Nicio greșeală!',
  closeCall: 'Cu ultima viață!',
  soClose: 'Mai lipsea o literă!',
  updateReady: 'O versiune nouă este gata. Jocul tău se păstrează.',
  update: 'Actualizează',
  wordsUnavailable: (language) =>
    `Cuvintele alese (${language}) nu s-au încărcat, așa că deocamdată joci cu acestea.`,
  coach: 'Antrenor',
  riddle: 'Îți ghicesc cuvântul',
  digraphNote: (key) =>
    `Scrie ambele litere ale unei taste ca ${key}. Doar pentru prima, scrie-o și apasă Enter.`,
};

export default text;
