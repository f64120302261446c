'use client';

import { plural } from './plural.ts';
import type { Messages } from './types.ts';

const kinds = {
  animal: 'ένα ζώο',
  plant: 'ένα φυτό',
  food: 'φαγητό ή ποτό',
  flag: 'η σημαία μιας χώρας',
  travel: 'ταξίδια',
  clothes: 'κάτι που φοράμε',
  place: 'ένα μέρος',
  sky: 'ουρανός ή καιρός',
  music: 'μουσική',
  play: 'άθλημα ή παιχνίδι',
  other: 'ένα αντικείμενο ή σύμβολο',
};

/** Model-translated. */
export const el: Messages = {
  locale: 'el',
  board: 'Παιχνίδι λέξεων',
  keys: 'Γράμματα',
  correctKey: (letter) => `${letter}, σωστό`,
  wrongKey: (letter) => `${letter}, λάθος`,
  wordLength: (count) => plural('el', count, { one: '# γράμμα', other: '# γράμματα' }),
  blank: 'κενό',
  space: 'διάστημα',
  missedLetter: (letter) => `έλειπε το ${letter}`,
  idle: 'Δεν υπάρχει ακόμη λέξη.',
  emptyList: 'Η λίστα δεν έχει λέξη που να παίζεται.',
  start: 'Διάλεξε ένα γράμμα.',
  hit: (letter, count) =>
    `Το ${letter} υπάρχει ${plural('el', count, { one: 'μία φορά', other: '# φορές' })}.`,
  miss: (letter) => `Το ${letter} δεν υπάρχει στη λέξη.`,
  wordMiss: (word) => `Η λέξη δεν είναι ${word}.`,
  revealed: (letter) => `Το δωρεάν γράμμα σου είναι το ${letter}.`,
  repeat: (guess) => `Δοκίμασες ήδη το ${guess}.`,
  invalidLetter: 'Γράψε ένα γράμμα από τα πλήκτρα.',
  invalidWord: 'Γράψε ολόκληρη τη λέξη.',
  won: 'Κέρδισες!',
  lost: 'Έχασες.',
  answer: 'Η λέξη ήταν',
  livesLeft: (count) =>
    plural('el', count, { one: 'Μένει # προσπάθεια', other: 'Μένουν # προσπάθειες' }),
  misses: 'Λάθη:',
  hint: 'Βοήθεια',
  freeLetter: 'Δωρεάν γράμμα',
  giveUp: 'Τα παρατάω',
  reset: 'Ξανά',
  next: 'Επόμενη λέξη',
  guessLabel: 'Η απάντησή σου',
  guessLetter: 'Δοκιμή',
  guessWord: 'Δοκιμή ολόκληρης λέξης',
  askSecret: 'Γράψε μια λέξη για να τη βρει κάποιος άλλος.',
  secretWord: 'Μυστική λέξη',
  secretHint: 'Βοήθεια (προαιρετικά)',
  showSecret: 'Εμφάνιση',
  submitSecret: 'Έναρξη',
  nothingToGuess: 'Η λέξη χρειάζεται ένα γράμμα από αυτό το αλφάβητο.',
  tooLong: 'Η λέξη είναι πολύ μεγάλη: έως 200 χαρακτήρες.',
  lettersWithoutKey: (letters) => `Δεν υπάρχει πλήκτρο για ${letters}: φαίνεται από την αρχή.`,
  gallows: (misses, lives) =>
    `Ένα ανθρωπάκι στην κρεμάλα. Σχεδιασμένα μέρη: ${misses} από ${lives}.`,
  gallowsWon: 'Το ανθρωπάκι χοροπηδά ελεύθερο.',
  snowman: (misses, lives) => `Ένας χιονάνθρωπος στον ήλιο. Λιωμένα μέρη: ${misses} από ${lives}.`,
  snowmanWon: 'Ο χιονάνθρωπος πανηγυρίζει καθώς χιονίζει.',
  door: (misses, lives) => `Σπρώχνουν κάποιον έξω από την πόρτα: βήμα ${misses} από ${lives}.`,
  doorWon: 'Το ανθρωπάκι μένει και χοροπηδά από χαρά.',
  loading: 'Φόρτωση…',
  noKey: (letter) =>
    `Δεν υπάρχει πλήκτρο για το ${letter}. Άλλαξε γλώσσα πληκτρολογίου ή πάτησε ένα γράμμα.`,
  pictureHint: (kind) => `Βοήθεια με εικόνα: ${kinds[kind]}.`,
  sendFailed: 'Η αποστολή απέτυχε.',
  retry: 'Δοκίμασε ξανά',
  progress: (position, total) => `Λέξη ${position} από ${total}`,
  practice: 'Εξάσκηση',
  secondsLeft: (seconds) =>
    plural('el', seconds, { one: 'Απομένει # δευτερόλεπτο', other: 'Απομένουν # δευτερόλεπτα' }),
  timeUp: 'Τέλος χρόνου.',
  results: 'Αποτελέσματα',
  score: (won, total) => `Βρήκες ${won} από ${total}.`,
  outcome: (outcome) =>
    ({ won: 'Βρέθηκε', lost: 'Δεν βρέθηκε', 'gave-up': 'Παραίτηση', 'timed-out': 'Τέλος χρόνου' })[
      outcome
    ],
  missCount: (count) => plural('el', count, { one: '# λάθος', other: '# λάθη' }),
  practise: 'Εξάσκηση σε όσες έχασες',
  restart: 'Ξεκίνα από την αρχή',
} satisfies Required<Messages>;
