import { he } from '@hangman-kit/ui/messages';
import { plural } from '../../plural.ts';
import type { GameText } from '../en/game.ts';

/** Model-translated. */
const text: GameText = {
  game: he,
  appName: 'איש תלוי',
  menu: 'תפריט',
  close: 'סגירה',
  play: 'לשחק',
  daily: 'המילה היומית',
  evil: 'ערמומי',
  twoPlayers: 'שני שחקנים',
  lists: 'הרשימות שלי',
  stats: 'סטטיסטיקה',
  settings: 'הגדרות',
  help: 'איך משחקים',
  project: 'מסך מלא',
  loadFailed: 'הטעינה נכשלה. בדקו את החיבור.',
  notFound: 'אין כלום בכתובת הזאת.',
  cannotSave: 'הדפדפן לא יכול לשמור כרגע. אפשר לשחק, אבל רענון ימחק את השינויים.',
  setAside: 'חלק מהנתונים השמורים פגומים או מגרסה חדשה יותר. הם נשמרים בצד, ללא שינוי.',
  easy: 'קל',
  normal: 'רגיל',
  hard: 'קשה',
  sound: 'צלילים',
  fromNextWord: 'הסיבוב שלכם נשמר. המילים ורמת הקושי החדשות יתחילו במילה הבאה.',
  quit: 'יציאה',
  mix: 'קצת מהכול',
  askLeave: 'לעזוב את המילה? זה ייחשב הפסד.',
  askReset: 'להתחיל את המילה מחדש? הניסיון הזה ייחשב הפסד.',
  replayNote: 'זה היה משחק חוזר. רק הניסיון הראשון נחשב.',
  winStreak: plural('he', {
    one: 'ניצחון אחד ברצף',
    two: 'שני ניצחונות ברצף',
    other: '# ניצחונות ברצף',
  }),
  flawless: 'בלי אף טעות!',
  closeCall: 'ברגע האחרון!',
  soClose: 'חסרה רק אות אחת!',
  updateReady: 'יש גרסה חדשה. המשחק שלך יישמר.',
  update: 'עדכון',
  wordsUnavailable: (language) =>
    `המילים שבחרת (${language}) לא נטענו, ולכן בינתיים משחקים עם אלה.`,
  coach: 'מאמן',
  riddle: 'אני אנחש את שלך',
  digraphNote: (key) =>
    `למקש כמו ${key} הקלידו את שתי האותיות. לראשונה לבדה, הקלידו אותה ולחצו Enter.`,
};

export default text;
