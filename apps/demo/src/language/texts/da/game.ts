import { da } from '@hangman-kit/ui/messages';
import { plural } from '../../plural.ts';
import type { GameText } from '../en/game.ts';

/** Model-translated. */
const text: GameText = {
  game: da,
  appName: 'Galgeleg',
  menu: 'Menu',
  close: 'Luk',
  play: 'Spil',
  daily: 'Dagens ord',
  evil: 'Ond',
  twoPlayers: 'To spillere',
  lists: 'Mine lister',
  stats: 'Statistik',
  settings: 'Indstillinger',
  help: 'Sådan spiller du',
  project: 'Fuld skærm',
  loadFailed: 'Det kunne ikke indlæses. Tjek din forbindelse.',
  notFound: 'Der er intet på denne adresse.',
  cannotSave:
    'Browseren kan ikke gemme lige nu. Du kan spille, men ændringer går tabt ved genindlæsning.',
  setAside:
    'Nogle gemte data er beskadigede eller fra en nyere version. De er lagt urørt til side.',
  easy: 'Let',
  normal: 'Normal',
  hard: 'Svær',
  sound: 'Lyd',
  fromNextWord: 'Din runde bevares. Nye ord og ny sværhedsgrad gælder fra næste ord.',
  quit: 'Afslut',
  mix: 'Blandede ord',
  askLeave: 'Vil du forlade ordet? Det tæller som tabt.',
  askReset: 'Vil du starte ordet forfra? Dette forsøg tæller som tabt.',
  replayNote: 'Det var et omspil. Dit første forsøg er det, der tæller.',
  winStreak: plural('da', { one: '# sejr i træk', other: '# sejre i træk' }),
  flawless: 'Ikke én fejl!',
  closeCall: 'På dit sidste liv!',
  soClose: 'Kun ét bogstav manglede!',
  updateReady: 'En ny version er klar. Dit spil bevares.',
  update: 'Opdater',
  wordsUnavailable: (language) =>
    `De valgte ord (${language}) kunne ikke indlæses, så du spiller med disse indtil videre.`,
  coach: 'Træner',
  riddle: 'Jeg gætter dit ord',
  digraphNote: (key) =>
    `Skriv begge bogstaver i en tast som ${key}. Vil du kun have det første, så skriv det og tryk Enter.`,
};

export default text;
