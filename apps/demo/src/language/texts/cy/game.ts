import { cy } from '@hangman-kit/ui/messages';
import { plural } from '../../plural.ts';
import type { GameText } from '../en/game.ts';

/** Model-translated. */
const text: GameText = {
  game: cy,
  appName: 'Y Crogwr',
  menu: 'Dewislen',
  close: 'Cau',
  play: 'Chwarae',
  daily: 'Gair y dydd',
  evil: 'Slei',
  twoPlayers: 'Dau chwaraewr',
  lists: 'Fy rhestri',
  stats: 'Ystadegau',
  settings: 'Gosodiadau',
  help: 'Sut i chwarae',
  project: 'Sgrin lawn',
  loadFailed: 'Methu llwytho hwn. Gwiria dy gysylltiad.',
  notFound: 'Does dim byd yn y cyfeiriad hwn.',
  cannotSave:
    'Dydy’r porwr ddim yn gallu cadw nawr. Cei di chwarae, ond byddi di’n colli dy newidiadau wrth ail-lwytho.',
  setAside:
    'Mae peth data wedi’i ddifrodi neu o fersiwn mwy newydd. Mae wedi’i gadw o’r neilltu heb ei newid.',
  easy: 'Hawdd',
  normal: 'Arferol',
  hard: 'Anodd',
  sound: 'Sain',
  fromNextWord:
    'Mae dy rownd yn aros. Bydd y geiriau a’r lefel newydd yn dechrau gyda’r gair nesaf.',
  quit: 'Gadael',
  mix: 'Geiriau cymysg',
  askLeave: 'Gadael y gair hwn? Bydd yn cyfrif fel colled.',
  askReset: 'Dechrau’r gair eto? Bydd y cynnig hwn yn cyfrif fel colled.',
  replayNote: 'Ailchwarae oedd hwnna. Dy gynnig cyntaf sy’n cyfrif.',
  winStreak: plural('cy', { other: 'Ennill yn olynol: #' }),
  flawless: 'Dim un gwall!',
  closeCall: 'Ar dy fywyd olaf!',
  soClose: 'Un llythyren yn brin!',
  updateReady: 'Mae fersiwn newydd yn barod. Bydd dy gêm yn cael ei chadw.',
  update: 'Diweddaru',
  wordsUnavailable: (language) =>
    `Methu llwytho’r geiriau a ddewisaist (${language}), felly rwyt ti’n chwarae gyda’r rhain am y tro.`,
  coach: 'Hyfforddwr',
  riddle: 'Dyfalu dy air di',
  digraphNote: (key) =>
    `Teipia ddwy ran llythyren fel ${key}. Am y rhan gyntaf yn unig, teipia hi a phwyso Enter.`,
};

export default text;
