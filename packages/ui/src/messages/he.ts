'use client';

import { plural } from './plural.ts';
import type { Messages } from './types.ts';

const kinds = {
  animal: 'בעל חיים',
  plant: 'צמח',
  food: 'אוכל או שתייה',
  flag: 'דגל של מדינה',
  travel: 'נסיעות',
  clothes: 'משהו שלובשים',
  place: 'מקום',
  sky: 'שמיים או מזג אוויר',
  music: 'מוזיקה',
  play: 'ספורט או משחק',
  other: 'חפץ או סמל',
};

/** Model-translated. */
export const he: Messages = {
  locale: 'he',
  board: 'משחק מילים',
  keys: 'אותיות',
  correctKey: (letter) => `${letter}, נכון`,
  wrongKey: (letter) => `${letter}, לא נכון`,
  wordLength: (count) =>
    plural('he', count, { one: 'אות אחת', two: 'שתי אותיות', other: '# אותיות' }),
  blank: 'ריק',
  space: 'רווח',
  missedLetter: (letter) => `${letter} הוחמצה`,
  idle: 'עדיין אין מילה.',
  emptyList: 'אין ברשימה מילה שאפשר לשחק בה.',
  start: 'בחרו אות.',
  hit: (letter, count) =>
    `האות ${letter} מופיעה ${plural('he', count, { one: 'פעם אחת', two: 'פעמיים', other: '# פעמים' })}.`,
  miss: (letter) => `האות ${letter} לא נמצאת במילה.`,
  wordMiss: (word) => `${word} היא לא המילה.`,
  revealed: (letter) => `קיבלתם במתנה את האות ${letter}.`,
  repeat: (guess) => `כבר ניסיתם ${guess}.`,
  invalidLetter: 'הקלידו אות אחת מהמקשים.',
  invalidWord: 'הקלידו את המילה כולה.',
  won: 'ניצחתם!',
  lost: 'הפסדתם.',
  answer: 'המילה הייתה',
  livesLeft: (count) =>
    plural('he', count, {
      one: 'נשאר ניחוש אחד',
      two: 'נשארו שני ניחושים',
      other: 'נשארו # ניחושים',
    }),
  misses: 'טעויות:',
  hint: 'רמז',
  freeLetter: 'אות במתנה',
  giveUp: 'ויתור',
  reset: 'מהתחלה',
  next: 'המילה הבאה',
  guessLabel: 'הניחוש שלכם',
  guessLetter: 'ניחוש',
  guessWord: 'ניחוש המילה כולה',
  askSecret: 'הקלידו מילה שמישהו אחר ינחש.',
  secretWord: 'מילה סודית',
  secretHint: 'רמז (לא חובה)',
  showSecret: 'הצגה',
  submitSecret: 'התחלה',
  nothingToGuess: 'המילה צריכה לכלול אות מהאלפבית הזה.',
  tooLong: 'המילה ארוכה מדי: עד 200 תווים.',
  lettersWithoutKey: (letters) => `אין מקש עבור ${letters}: מוצג מההתחלה.`,
  gallows: (misses, lives) => `איש מקלות על עמוד תלייה. חלקים שצוירו: ${misses} מתוך ${lives}.`,
  gallowsWon: 'איש המקלות משתחרר וקופץ.',
  snowman: (misses, lives) => `איש שלג בשמש. חלקים שנמסו: ${misses} מתוך ${lives}.`,
  snowmanWon: 'איש השלג שמח כשיורד שלג.',
  door: (misses, lives) => `מישהו נדחף אל מחוץ לדלת: צעד ${misses} מתוך ${lives}.`,
  doorWon: 'הדמות נשארת וקופצת משמחה.',
  loading: 'בטעינה…',
  noKey: (letter) => `אין מקש לאות ${letter}. אפשר להחליף שפה במקלדת או ללחוץ על אות.`,
  pictureHint: (kind) => `רמז בתמונה: ${kinds[kind]}.`,
  sendFailed: 'השליחה לא הצליחה.',
  retry: 'ניסיון נוסף',
  progress: (position, total) => `מילה ${position} מתוך ${total}`,
  practice: 'תרגול',
  secondsLeft: (seconds) =>
    plural('he', seconds, {
      one: 'נשארה שנייה אחת',
      two: 'נשארו שתי שניות',
      other: 'נשארו # שניות',
    }),
  timeUp: 'הזמן נגמר.',
  results: 'תוצאות',
  score: (won, total) => `מצאת ${won} מתוך ${total}.`,
  outcome: (outcome) =>
    ({ won: 'נמצאה', lost: 'לא נמצאה', 'gave-up': 'ויתור', 'timed-out': 'הזמן נגמר' })[outcome],
  missCount: (count) =>
    plural('he', count, { one: 'טעות אחת', two: 'שתי טעויות', other: '# טעויות' }),
  practise: 'תרגול המילים שלא נמצאו',
  restart: 'התחלה מחדש',
} satisfies Required<Messages>;
