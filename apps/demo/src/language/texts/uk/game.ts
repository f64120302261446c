import { uk } from '@hangman-kit/ui/messages';
import { plural } from '../../plural.ts';
import type { GameText } from '../en/game.ts';

/** Model-translated. */
const text: GameText = {
  game: uk,
  appName: 'Шибениця',
  menu: 'Меню',
  close: 'Закрити',
  play: 'Грати',
  daily: 'Слово дня',
  evil: 'Хитрун',
  twoPlayers: 'Удвох',
  lists: 'Мої списки',
  stats: 'Статистика',
  settings: 'Налаштування',
  help: 'Як грати',
  project: 'На весь екран',
  loadFailed: 'Не вдалося завантажити. Перевір з’єднання.',
  notFound: 'За цією адресою нічого немає.',
  cannotSave:
    'Браузер зараз не може зберігати. Грати можна, але після перезавантаження зміни зникнуть.',
  setAside:
    'Частина збережених даних пошкоджена або створена новішою версією. Вони зберігаються окремо, без змін.',
  easy: 'Легко',
  normal: 'Середньо',
  hard: 'Важко',
  sound: 'Звук',
  fromNextWord: 'Раунд збережено. Нові слова та складність діятимуть із наступного слова.',
  quit: 'Вийти',
  mix: 'Усього потроху',
  wholeWord: 'Усе слово',
  wholeWordNote: 'Хибне слово коштує одне життя.',
  cancel: 'Скасувати',
  keepPlaying: 'Грати далі',
  askGiveUp: 'Здатися й побачити слово?',
  askLeave: 'Залишити це слово? Буде зараховано поразку.',
  askReset: 'Почати це слово заново? За цю спробу буде зараховано поразку.',
  replay: 'Повтор',
  replayNote: 'Це був повтор. Рахується лише перша спроба.',
  winStreak: plural('uk', {
    one: '# перемога поспіль',
    few: '# перемоги поспіль',
    many: '# перемог поспіль',
    other: '# перемоги поспіль',
  }),
  flawless: 'Жодної помилки!',
  closeCall: 'На останньому житті!',
  soClose: 'Забракло однієї літери!',
  updateReady: 'Є нова версія. Твоя гра збережеться.',
  update: 'Оновити',
  wordsUnavailable: (language) =>
    `Вибрані слова (${language}) не завантажилися, тож поки граємо з цими.`,
  wrongLength: (count, total) => `Літер у відповіді: ${count}. Літер у слові: ${total}.`,
  coach: 'Тренер',
  riddle: 'Відгадаю твоє слово',
  digraphNote: (key) =>
    `Для клавіші на зразок ${key} набери обидві літери. Для першої окремо набери її й натисни Enter.`,
};

export default text;
