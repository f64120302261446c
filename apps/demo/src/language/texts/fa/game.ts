import { fa } from '@hangman-kit/ui/messages';
import { plural } from '../../plural.ts';
import type { GameText } from '../en/game.ts';

/** Model-translated. */
const text: GameText = {
  game: fa,
  appName: 'حدس کلمه',
  menu: 'منو',
  close: 'بستن',
  play: 'بازی',
  daily: 'کلمهٔ روز',
  evil: 'بدجنس',
  twoPlayers: 'دونفره',
  lists: 'فهرست‌های من',
  stats: 'آمار',
  settings: 'تنظیمات',
  help: 'روش بازی',
  project: 'تمام‌صفحه',
  loadFailed: 'بارگیری نشد. اتصالت را بررسی کن.',
  notFound: 'در این نشانی چیزی نیست.',
  cannotSave:
    'مرورگر الان نمی‌تواند ذخیره کند. می‌توانی بازی کنی، اما با بارگیری دوباره تغییرها از بین می‌رود.',
  setAside: 'بخشی از داده‌های ذخیره‌شده خراب یا از نسخهٔ جدیدتر است. دست‌نخورده کنار گذاشته شده.',
  easy: 'آسان',
  normal: 'معمولی',
  hard: 'سخت',
  sound: 'صدا',
  fromNextWord: 'این دور می‌ماند. تغییر کلمه‌ها و سختی از کلمهٔ بعد اعمال می‌شود.',
  quit: 'خروج',
  mix: 'کلمه‌های درهم',
  askLeave: 'این کلمه را رها می‌کنی؟ باخت حساب می‌شود.',
  askReset: 'این کلمه را از نو شروع می‌کنی؟ این تلاش باخت حساب می‌شود.',
  replayNote: 'این تکرار بود. فقط تلاش اول حساب می‌شود.',
  winStreak: plural('fa', { other: '# برد پیاپی' }),
  flawless: 'بدون حتی یک اشتباه!',
  closeCall: 'با آخرین جان!',
  soClose: 'فقط یک حرف مانده بود!',
  updateReady: 'نسخهٔ تازه آماده است. بازی‌ات می‌ماند.',
  update: 'به‌روزرسانی',
  wordsUnavailable: (language) =>
    `کلمه‌های انتخابی (${language}) بارگیری نشد؛ فعلاً با این‌ها بازی می‌کنی.`,
  coach: 'مربی',
  riddle: 'من حدس می‌زنم',
  digraphNote: (key) =>
    `برای کلیدی مثل ${key} هر دو حرف را بنویس. برای حرف اول تنها، بعدش Enter بزن.`,
};

export default text;
