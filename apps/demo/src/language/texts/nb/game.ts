import { nb } from '@hangman-kit/ui/messages';
import { plural } from '../../plural.ts';
import type { GameText } from '../en/game.ts';

/** Model-translated. */
const text: GameText = {
  game: nb,
  appName: 'Hangman',
  menu: 'Meny',
  close: 'Lukk',
  play: 'Spill',
  daily: 'Dagens ord',
  evil: 'Slem',
  twoPlayers: 'To spillere',
  lists: 'Mine lister',
  stats: 'Statistikk',
  settings: 'Innstillinger',
  help: 'Slik spiller du',
  project: 'Fullskjerm',
  loadFailed: 'Dette kunne ikke lastes. Sjekk tilkoblingen.',
  notFound: 'Det er ingenting på denne adressen.',
  cannotSave:
    'Nettleseren kan ikke lagre nå. Du kan spille, men endringene går tapt hvis du laster siden på nytt.',
  setAside: 'Noen lagrede data er skadet eller fra en nyere versjon. De er lagt urørt til side.',
  easy: 'Lett',
  normal: 'Normal',
  hard: 'Vanskelig',
  sound: 'Lyd',
  fromNextWord: 'Runden beholdes. Nye ord og ny vanskegrad gjelder fra neste ord.',
  quit: 'Avslutt',
  mix: 'Blandede ord',
  askLeave: 'Forlate ordet? Det teller som tapt.',
  askReset: 'Starte ordet på nytt? Dette forsøket teller som tapt.',
  replayNote: 'Det var et omspill. Det er første forsøk som teller.',
  winStreak: plural('nb', { one: '# seier på rad', other: '# seire på rad' }),
  flawless: 'Ikke én feil!',
  closeCall: 'På siste liv!',
  soClose: 'Bare én bokstav unna!',
  updateReady: 'En ny versjon er klar. Spillet ditt beholdes.',
  update: 'Oppdater',
  wordsUnavailable: (language) =>
    `Ordene du valgte (${language}) kunne ikke lastes, så du spiller med disse inntil videre.`,
  coach: 'Trener',
  riddle: 'Jeg gjetter ditt ord',
  digraphNote: (key) =>
    `Skriv begge bokstavene i en tast som ${key}. For bare den første, skriv den og trykk Enter.`,
};

export default text;
