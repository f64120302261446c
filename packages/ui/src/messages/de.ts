'use client';

import { plural } from './plural.ts';
import type { Messages } from './types.ts';

const kinds = {
  animal: 'ein Tier',
  plant: 'eine Pflanze',
  food: 'Essen oder Trinken',
  flag: 'die Flagge eines Landes',
  travel: 'Reisen',
  clothes: 'etwas zum Anziehen',
  place: 'ein Ort',
  sky: 'Himmel oder Wetter',
  music: 'Musik',
  play: 'Sport oder Spiel',
  other: 'ein Gegenstand oder Symbol',
};

/** Model-translated. */
export const de: Messages = {
  locale: 'de',
  board: 'Wörterraten',
  keys: 'Buchstaben',
  correctKey: (letter) => `${letter}, richtig`,
  wrongKey: (letter) => `${letter}, falsch`,
  wordLength: (count) => plural('de', count, { one: '# Buchstabe', other: '# Buchstaben' }),
  blank: 'Lücke',
  space: 'Leerzeichen',
  missedLetter: (letter) => `${letter} nicht erraten`,
  idle: 'Noch kein Wort.',
  emptyList: 'Die Liste enthält kein spielbares Wort.',
  start: 'Wähle einen Buchstaben.',
  hit: (letter, count) =>
    `${letter} kommt ${plural('de', count, { one: 'einmal', other: '#-mal' })} vor.`,
  miss: (letter) => `${letter} kommt nicht vor.`,
  wordMiss: (word) => `${word} ist nicht das Wort.`,
  revealed: (letter) => `Dein Joker ist ${letter}.`,
  repeat: (guess) => `${guess} hast du schon versucht.`,
  invalidLetter: 'Gib genau einen der Buchstaben ein.',
  invalidWord: 'Gib das ganze Wort ein.',
  won: 'Gewonnen!',
  lost: 'Verloren.',
  answer: 'Das Wort war',
  livesLeft: (count) => plural('de', count, { one: 'Noch # Versuch', other: 'Noch # Versuche' }),
  misses: 'Falsch:',
  hint: 'Tipp',
  freeLetter: 'Joker',
  giveUp: 'Aufgeben',
  reset: 'Von vorn',
  next: 'Nächstes Wort',
  guessLabel: 'Dein Versuch',
  guessLetter: 'Raten',
  guessWord: 'Ganzes Wort raten',
  askSecret: 'Gib ein Wort ein, das jemand erraten soll.',
  secretWord: 'Geheimes Wort',
  secretHint: 'Tipp (optional)',
  showSecret: 'Zeigen',
  submitSecret: 'Los',
  nothingToGuess: 'Das Wort braucht einen Buchstaben aus diesem Alphabet.',
  tooLong: 'Das Wort ist zu lang: höchstens 200 Zeichen.',
  lettersWithoutKey: (letters) => `Keine Taste für ${letters}: von Anfang an sichtbar.`,
  gallows: (misses, lives) =>
    `Ein Strichmännchen am Galgen. Gezeichnete Teile: ${misses} von ${lives}.`,
  gallowsWon: 'Das Strichmännchen springt in die Freiheit.',
  snowman: (misses, lives) =>
    `Ein Schneemann in der Sonne. Geschmolzene Teile: ${misses} von ${lives}.`,
  snowmanWon: 'Der Schneemann jubelt, und es schneit.',
  door: (misses, lives) => `Jemand wird zur Tür hinausgeschoben: Schritt ${misses} von ${lives}.`,
  doorWon: 'Die Figur darf bleiben und springt vor Freude.',
  loading: 'Wird geladen…',
  noKey: (letter) =>
    `Keine Taste für ${letter}. Stell die Tastatur um oder tippe einen Buchstaben an.`,
  pictureHint: (kind) => `Bildtipp: ${kinds[kind]}.`,
  sendFailed: 'Das ist nicht angekommen.',
  retry: 'Erneut versuchen',
  progress: (position, total) => `Wort ${position} von ${total}`,
  practice: 'Übung',
  secondsLeft: (seconds) =>
    plural('de', seconds, { one: 'Noch # Sekunde', other: 'Noch # Sekunden' }),
  timeUp: 'Die Zeit ist um.',
  results: 'Ergebnisse',
  score: (won, total) => `Du hast ${won} von ${total} erraten.`,
  outcome: (outcome) =>
    ({
      won: 'Erraten',
      lost: 'Nicht erraten',
      'gave-up': 'Aufgegeben',
      'timed-out': 'Zeit abgelaufen',
    })[outcome],
  missCount: (count) => plural('de', count, { other: '# Fehler' }),
  practise: 'Nicht erratene Wörter üben',
  restart: 'Neu beginnen',
} satisfies Required<Messages>;
