import { bg } from '@hangman-kit/ui/messages';
import { plural } from '../../plural.ts';
import type { GameText } from '../en/game.ts';

/** Model-translated. */
const text: GameText = {
  game: bg,
  appName: 'Бесеница',
  menu: 'Меню',
  close: 'Затвори',
  play: 'Играй',
  daily: 'Дума на деня',
  evil: 'Хитрец',
  twoPlayers: 'Двама играчи',
  lists: 'Моите списъци',
  stats: 'Статистика',
  settings: 'Настройки',
  help: 'Как се играе',
  project: 'Цял екран',
  loadFailed: 'Не можа да се зареди. Провери връзката.',
  notFound: 'На този адрес няма нищо.',
  cannotSave:
    'Браузърът сега не може да запазва. Можеш да играеш, но при презареждане промените ще се загубят.',
  setAside:
    'Част от запазените данни са повредени или от по-нова версия. Оставени са настрана, непокътнати.',
  easy: 'Лесно',
  normal: 'Средно',
  hard: 'Трудно',
  sound: 'Звук',
  fromNextWord: 'Рундът се запазва. Новите думи и трудност започват от следващата дума.',
  quit: 'Изход',
  mix: 'Разни думи',
  askLeave: 'Оставяш ли тази дума? Ще се брои за загуба.',
  askReset: 'Започваш ли думата отначало? Този опит ще се брои за загуба.',
  replayNote: 'Това беше повторение. Брои се само първият опит.',
  winStreak: plural('bg', { one: '# поредна победа', other: '# поредни победи' }),
  flawless: 'Без нито една грешка!',
  closeCall: 'С последния живот!',
  soClose: 'Само една буква не стигна!',
  updateReady: 'Има нова версия. Играта ти ще се запази.',
  update: 'Обнови',
  wordsUnavailable: (language) =>
    `Избраните думи (${language}) не се заредиха, засега играеш с тези.`,
  coach: 'Треньор',
  riddle: 'Ще позная твоята',
  digraphNote: (key) =>
    `За клавиш като ${key} напиши и двете букви. Ако искаш само първата, напиши я и натисни Enter.`,
};

export default text;
