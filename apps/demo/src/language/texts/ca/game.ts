import { ca } from '@hangman-kit/ui/messages';
import { plural } from '../../plural.ts';
import type { GameText } from '../en/game.ts';

/** Model-translated. */
const text: GameText = {
  game: ca,
  appName: 'El penjat',
  menu: 'Menú',
  close: 'Tanca',
  play: 'Juga',
  daily: 'Paraula del dia',
  evil: 'Malvat',
  twoPlayers: 'Dos jugadors',
  lists: 'Les meves llistes',
  stats: 'Estadístiques',
  settings: 'Configuració',
  help: 'Com s’hi juga',
  project: 'Pantalla completa',
  loadFailed: 'No s’ha pogut carregar. Comprova la connexió.',
  notFound: 'No hi ha res en aquesta adreça.',
  cannotSave: 'Ara el navegador no pot desar. Pots jugar, però si recarregues perdràs els canvis.',
  setAside:
    'Algunes dades desades estan malmeses o són d’una versió més nova. Es guarden a part, intactes.',
  easy: 'Fàcil',
  normal: 'Normal',
  hard: 'Difícil',
  sound: 'So',
  fromNextWord:
    'La partida es conserva. Les paraules i la dificultat noves s’apliquen a partir de la paraula següent.',
  quit: 'Surt',
  mix: 'Paraules variades',
  askLeave: 'Vols deixar aquesta paraula? Comptarà com a perduda.',
  askReset: 'Vols tornar a començar la paraula? Aquest intent comptarà com a perdut.',
  replayNote: 'Era una repetició. Només compta el primer intent.',
  winStreak: plural('ca', { one: '# victòria seguida', other: '# victòries seguides' }),
  flawless: 'Ni un sol error!',
  closeCall: 'A l’última vida!',
  soClose: 'Per una sola lletra!',
  updateReady: 'Hi ha una versió nova. La partida es conservarà.',
  update: 'Actualitza',
  wordsUnavailable: (language) =>
    `Les paraules triades (${language}) no s’han pogut carregar; de moment jugues amb aquestes.`,
  coach: 'Entrenador',
  riddle: 'Endevino la teva',
  digraphNote: (key) =>
    `Escriu les dues lletres d’una tecla com ${key}. Per a la primera sola, escriu-la i prem Retorn.`,
};

export default text;
