import { ar } from '@hangman-kit/ui/messages';
import { plural } from '../../plural.ts';
import type { GameText } from '../en/game.ts';

/** Model-translated. */
const text: GameText = {
  game: ar,
  appName: 'الرجل المشنوق',
  menu: 'القائمة',
  close: 'إغلاق',
  play: 'العب',
  daily: 'كلمة اليوم',
  evil: 'الماكر',
  twoPlayers: 'لاعبان',
  lists: 'قوائمي',
  stats: 'الإحصاءات',
  settings: 'الإعدادات',
  help: 'طريقة اللعب',
  project: 'ملء الشاشة',
  loadFailed: 'تعذّر التحميل. تحقق من اتصالك.',
  notFound: 'لا يوجد شيء في هذا العنوان.',
  cannotSave: 'لا يستطيع المتصفح الحفظ الآن. يمكنك اللعب، لكن إعادة التحميل ستمحو تغييراتك.',
  setAside: 'بعض البيانات المحفوظة تالفة أو من إصدار أحدث. حُفظت جانبًا دون تغيير.',
  easy: 'سهل',
  normal: 'عادي',
  hard: 'صعب',
  sound: 'الصوت',
  fromNextWord: 'جولتك محفوظة. تبدأ الكلمات والصعوبة الجديدة مع الكلمة التالية.',
  quit: 'إنهاء',
  mix: 'كلمات منوّعة',
  askLeave: 'هل تترك هذه الكلمة؟ ستُحسب خسارة.',
  askReset: 'هل تبدأ هذه الكلمة من جديد؟ ستُحسب هذه الجولة خسارة.',
  replayNote: 'كانت هذه إعادة. الجولة الأولى هي التي تُحسب.',
  winStreak: plural('ar', {
    one: 'فوز واحد',
    two: 'فوزان متتاليان',
    few: '# انتصارات متتالية',
    other: '# فوزًا على التوالي',
  }),
  flawless: 'بلا أي خطأ!',
  closeCall: 'في المحاولة الأخيرة!',
  soClose: 'بقي حرف واحد فقط!',
  updateReady: 'يوجد إصدار جديد. ستبقى لعبتك محفوظة.',
  update: 'تحديث',
  wordsUnavailable: (language) =>
    `تعذّر تحميل الكلمات التي اخترتها (${language})، فأنت تلعب بهذه حاليًا.`,
  coach: 'المدرّب',
  riddle: 'سأخمّن كلمتك',
  digraphNote: (key) => `لمفتاح مثل ${key} اكتب الحرفين. وللحرف الأول وحده اكتبه ثم اضغط Enter.`,
};

export default text;
