'use client';

import { plural } from './plural.ts';
import type { Messages } from './types.ts';

const kinds = {
  animal: 'ett djur',
  plant: 'en växt',
  food: 'mat eller dryck',
  flag: 'ett lands flagga',
  travel: 'resor',
  clothes: 'något att ha på sig',
  place: 'en plats',
  sky: 'himmel eller väder',
  music: 'musik',
  play: 'sport eller lek',
  other: 'en sak eller symbol',
};

/** Model-translated. */
export const sv: Messages = {
  locale: 'sv',
  board: 'Ordspel',
  keys: 'Bokstäver',
  correctKey: (letter) => `${letter}, rätt`,
  wrongKey: (letter) => `${letter}, fel`,
  wordLength: (count) => plural('sv', count, { one: '# bokstav', other: '# bokstäver' }),
  blank: 'tom',
  space: 'mellanslag',
  missedLetter: (letter) => `missat ${letter}`,
  idle: 'Inget ord ännu.',
  emptyList: 'Listan har inget ord som går att spela.',
  start: 'Välj en bokstav.',
  hit: (letter, count) =>
    `${letter} finns med ${plural('sv', count, { one: 'en gång', other: '# gånger' })}.`,
  miss: (letter) => `${letter} finns inte i ordet.`,
  wordMiss: (word) => `${word} är inte ordet.`,
  revealed: (letter) => `Din gratisbokstav är ${letter}.`,
  repeat: (guess) => `Du har redan provat ${guess}.`,
  invalidLetter: 'Skriv en bokstav från tangenterna.',
  invalidWord: 'Skriv hela ordet.',
  won: 'Du vann!',
  lost: 'Du förlorade.',
  answer: 'Ordet var',
  livesLeft: (count) => plural('sv', count, { one: '# gissning kvar', other: '# gissningar kvar' }),
  misses: 'Fel:',
  hint: 'Ledtråd',
  freeLetter: 'Gratisbokstav',
  giveUp: 'Ge upp',
  reset: 'Börja om',
  next: 'Nästa ord',
  guessLabel: 'Din gissning',
  guessLetter: 'Gissa',
  guessWord: 'Gissa hela ordet',
  askSecret: 'Skriv ett ord som någon annan ska gissa.',
  secretWord: 'Hemligt ord',
  secretHint: 'Ledtråd (valfri)',
  showSecret: 'Visa',
  submitSecret: 'Starta',
  nothingToGuess: 'Ordet behöver en bokstav ur det här alfabetet.',
  tooLong: 'Ordet är för långt: högst 200 tecken.',
  lettersWithoutKey: (letters) => `Ingen tangent för ${letters}: visas från början.`,
  gallows: (misses, lives) => `En streckgubbe i en galge. Ritade delar: ${misses} av ${lives}.`,
  gallowsWon: 'Streckgubben hoppar ut i friheten.',
  snowman: (misses, lives) => `En snögubbe i solen. Smälta delar: ${misses} av ${lives}.`,
  snowmanWon: 'Snögubben jublar när snön faller.',
  door: (misses, lives) => `Någon knuffas ut genom en dörr: steg ${misses} av ${lives}.`,
  doorWon: 'Figuren får stanna och hoppar av glädje.',
  loading: 'Laddar…',
  noKey: (letter) =>
    `Det finns ingen tangent för ${letter}. Byt tangentbord eller tryck på en bokstav.`,
  pictureHint: (kind) => `Bildledtråd: ${kinds[kind]}.`,
  sendFailed: 'Det gick inte att skicka.',
  retry: 'Försök igen',
  progress: (position, total) => `Ord ${position} av ${total}`,
  practice: 'Övning',
  secondsLeft: (seconds) =>
    plural('sv', seconds, { one: '# sekund kvar', other: '# sekunder kvar' }),
  timeUp: 'Tiden är ute.',
  results: 'Resultat',
  score: (won, total) => `Du klarade ${won} av ${total}.`,
  outcome: (outcome) =>
    ({ won: 'Klarat', lost: 'Missat', 'gave-up': 'Gav upp', 'timed-out': 'Tiden tog slut' })[
      outcome
    ],
  missCount: (count) => plural('sv', count, { other: '# fel' }),
  practise: 'Öva på de missade orden',
  restart: 'Börja om från början',
} satisfies Required<Messages>;
