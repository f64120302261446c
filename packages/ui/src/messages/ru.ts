'use client';

import { plural } from './plural.ts';
import type { Messages } from './types.ts';

const kinds = {
  animal: 'животное',
  plant: 'растение',
  food: 'еда или напиток',
  flag: 'флаг страны',
  travel: 'путешествия',
  clothes: 'то, что надевают',
  place: 'место',
  sky: 'небо или погода',
  music: 'музыка',
  play: 'спорт или игра',
  other: 'предмет или символ',
};

/** Model-translated. */
export const ru: Messages = {
  locale: 'ru',
  board: 'Игра в слова',
  keys: 'Буквы',
  correctKey: (letter) => `${letter}, верно`,
  wrongKey: (letter) => `${letter}, неверно`,
  wordLength: (count) =>
    plural('ru', count, { one: '# буква', few: '# буквы', many: '# букв', other: '# буквы' }),
  blank: 'пропуск',
  space: 'пробел',
  missedLetter: (letter) => `не угадана ${letter}`,
  idle: 'Слова пока нет.',
  emptyList: 'В списке нет слов для игры.',
  start: 'Выбери букву.',
  hit: (letter, count) =>
    `Буква ${letter} встречается ${plural('ru', count, { one: '# раз', few: '# раза', many: '# раз', other: '# раза' })}.`,
  miss: (letter) => `Буквы ${letter} в слове нет.`,
  wordMiss: (word) => `${word} — не то слово.`,
  revealed: (letter) => `Буква в подарок: ${letter}.`,
  repeat: (guess) => `Это уже было: ${guess}.`,
  invalidLetter: 'Введи одну букву с клавиатуры.',
  invalidWord: 'Введи слово целиком.',
  won: 'Победа!',
  lost: 'Поражение.',
  answer: 'Было загадано:',
  livesLeft: (count) =>
    plural('ru', count, {
      one: 'Осталась # попытка',
      few: 'Осталось # попытки',
      many: 'Осталось # попыток',
      other: 'Осталось # попытки',
    }),
  misses: 'Ошибки:',
  hint: 'Подсказка',
  freeLetter: 'Открыть букву',
  giveUp: 'Сдаться',
  reset: 'Заново',
  next: 'Другое слово',
  guessLabel: 'Твой ответ',
  guessLetter: 'Проверить',
  guessWord: 'Назвать всё слово',
  askSecret: 'Загадай слово для другого игрока.',
  secretWord: 'Секретное слово',
  secretHint: 'Подсказка (необязательно)',
  showSecret: 'Показать',
  submitSecret: 'Начать',
  nothingToGuess: 'В слове должна быть буква этого алфавита.',
  tooLong: 'Слово слишком длинное: не больше 200 знаков.',
  lettersWithoutKey: (letters) => `Нет клавиши для ${letters}: видно с самого начала.`,
  gallows: (misses, lives) => `Человечек на виселице. Нарисовано частей: ${misses} из ${lives}.`,
  gallowsWon: 'Человечек прыгает на свободе.',
  snowman: (misses, lives) => `Снеговик на солнце. Растаяло частей: ${misses} из ${lives}.`,
  snowmanWon: 'Снеговик радуется снегопаду.',
  door: (misses, lives) => `Кого-то выталкивают за дверь: шаг ${misses} из ${lives}.`,
  doorWon: 'Человечек остаётся и прыгает от радости.',
  loading: 'Загрузка…',
  noKey: (letter) => `Здесь нет буквы ${letter}. Переключи раскладку или нажми букву на экране.`,
  pictureHint: (kind) => `Подсказка-картинка: ${kinds[kind]}.`,
  sendFailed: 'Не удалось отправить.',
  retry: 'Повторить',
  progress: (position, total) => `Слово ${position} из ${total}`,
  practice: 'Повторение',
  secondsLeft: (seconds) =>
    plural('ru', seconds, {
      one: 'Осталась # секунда',
      few: 'Осталось # секунды',
      many: 'Осталось # секунд',
      other: 'Осталось # секунды',
    }),
  timeUp: 'Время вышло.',
  results: 'Результаты',
  score: (won, total) => `Угадано: ${won} из ${total}.`,
  outcome: (outcome) =>
    ({ won: 'Угадано', lost: 'Не угадано', 'gave-up': 'Пропущено', 'timed-out': 'Время вышло' })[
      outcome
    ],
  missCount: (count) =>
    plural('ru', count, { one: '# ошибка', few: '# ошибки', many: '# ошибок', other: '# ошибки' }),
  practise: 'Повторить неугаданные',
  restart: 'Начать сначала',
} satisfies Required<Messages>;
