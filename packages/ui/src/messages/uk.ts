'use client';

import { plural } from './plural.ts';
import type { Messages } from './types.ts';

const kinds = {
  animal: 'тварина',
  plant: 'рослина',
  food: 'їжа або напій',
  flag: 'прапор країни',
  travel: 'подорожі',
  clothes: 'те, що вдягають',
  place: 'місце',
  sky: 'небо або погода',
  music: 'музика',
  play: 'спорт або гра',
  other: 'предмет або символ',
};

/** Model-translated. */
export const uk: Messages = {
  locale: 'uk',
  board: 'Гра в слова',
  keys: 'Літери',
  correctKey: (letter) => `${letter}, правильно`,
  wrongKey: (letter) => `${letter}, неправильно`,
  wordLength: (count) =>
    plural('uk', count, { one: '# літера', few: '# літери', many: '# літер', other: '# літери' }),
  blank: 'пропуск',
  space: 'пробіл',
  missedLetter: (letter) => `не вгадано ${letter}`,
  idle: 'Слова ще немає.',
  emptyList: 'У списку немає слів для гри.',
  start: 'Обери літеру.',
  hit: (letter, count) =>
    `Літера ${letter} трапляється ${plural('uk', count, { one: '# раз', few: '# рази', many: '# разів', other: '# раза' })}.`,
  miss: (letter) => `Літери ${letter} у слові немає.`,
  wordMiss: (word) => `${word} — не те слово.`,
  revealed: (letter) => `Літера в подарунок: ${letter}.`,
  repeat: (guess) => `Це вже було: ${guess}.`,
  invalidLetter: 'Введи одну літеру з клавіатури.',
  invalidWord: 'Введи слово повністю.',
  won: 'Перемога!',
  lost: 'Поразка.',
  answer: 'Було загадано:',
  livesLeft: (count) =>
    plural('uk', count, {
      one: 'Лишилася # спроба',
      few: 'Лишилося # спроби',
      many: 'Лишилося # спроб',
      other: 'Лишилося # спроби',
    }),
  misses: 'Помилки:',
  hint: 'Підказка',
  freeLetter: 'Відкрити літеру',
  giveUp: 'Здатися',
  reset: 'Заново',
  next: 'Інше слово',
  guessLabel: 'Твоя відповідь',
  guessLetter: 'Перевірити',
  guessWord: 'Назвати все слово',
  askSecret: 'Загадай слово для іншого гравця.',
  secretWord: 'Таємне слово',
  secretHint: 'Підказка (необов’язково)',
  showSecret: 'Показати',
  submitSecret: 'Почати',
  nothingToGuess: 'У слові має бути літера цієї абетки.',
  tooLong: 'Слово задовге: щонайбільше 200 знаків.',
  lettersWithoutKey: (letters) => `Немає клавіші для ${letters}: видно від початку.`,
  gallows: (misses, lives) => `Чоловічок на шибениці. Намальовано частин: ${misses} із ${lives}.`,
  gallowsWon: 'Чоловічок стрибає на волі.',
  snowman: (misses, lives) => `Сніговик на сонці. Розтануло частин: ${misses} із ${lives}.`,
  snowmanWon: 'Сніговик радіє снігопаду.',
  door: (misses, lives) => `Когось виштовхують за двері: крок ${misses} із ${lives}.`,
  doorWon: 'Чоловічок залишається і стрибає з радощів.',
  loading: 'Завантаження…',
  noKey: (letter) => `Тут немає літери ${letter}. Перемкни розкладку або натисни літеру на екрані.`,
  pictureHint: (kind) => `Підказка-малюнок: ${kinds[kind]}.`,
  sendFailed: 'Не вдалося надіслати.',
  retry: 'Спробувати ще раз',
  progress: (position, total) => `Слово ${position} з ${total}`,
  practice: 'Повторення',
  secondsLeft: (seconds) =>
    plural('uk', seconds, {
      one: 'Залишилася # секунда',
      few: 'Залишилося # секунди',
      many: 'Залишилося # секунд',
      other: 'Залишилося # секунди',
    }),
  timeUp: 'Час вийшов.',
  results: 'Результати',
  score: (won, total) => `Відгадано: ${won} з ${total}.`,
  outcome: (outcome) =>
    ({ won: 'Відгадано', lost: 'Не відгадано', 'gave-up': 'Пропущено', 'timed-out': 'Час вийшов' })[
      outcome
    ],
  missCount: (count) =>
    plural('uk', count, {
      one: '# помилка',
      few: '# помилки',
      many: '# помилок',
      other: '# помилки',
    }),
  practise: 'Повторити невідгадані',
  restart: 'Почати спочатку',
} satisfies Required<Messages>;
