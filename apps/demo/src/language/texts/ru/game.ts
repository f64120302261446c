import { ru } from '@hangman-kit/ui/messages';
import { plural } from '../../plural.ts';
import type { GameText } from '../en/game.ts';

/** Model-translated. */
const text: GameText = {
  game: ru,
  appName: 'Виселица',
  menu: 'Меню',
  close: 'Закрыть',
  play: 'Играть',
  daily: 'Слово дня',
  evil: 'Хитрец',
  twoPlayers: 'Вдвоём',
  lists: 'Мои списки',
  stats: 'Статистика',
  settings: 'Настройки',
  help: 'Как играть',
  project: 'Во весь экран',
  loadFailed: 'Не удалось загрузить. Проверь соединение.',
  notFound: 'По этому адресу ничего нет.',
  cannotSave:
    'Браузер сейчас не может сохранять. Играть можно, но после перезагрузки изменения пропадут.',
  setAside:
    'Часть сохранённых данных повреждена или создана более новой версией. Они хранятся отдельно, без изменений.',
  easy: 'Легко',
  normal: 'Средне',
  hard: 'Трудно',
  sound: 'Звук',
  fromNextWord: 'Раунд сохранён. Новые слова и сложность начнут действовать со следующего слова.',
  quit: 'Выйти',
  mix: 'Всего понемногу',
  wholeWord: 'Всё слово',
  wholeWordNote: 'Неверное слово стоит одну жизнь.',
  cancel: 'Отмена',
  keepPlaying: 'Играть дальше',
  askGiveUp: 'Сдаться и увидеть слово?',
  askLeave: 'Оставить это слово? Будет засчитано поражение.',
  askReset: 'Начать это слово заново? За эту попытку будет засчитано поражение.',
  replay: 'Повтор',
  replayNote: 'Это был повтор. Считается только первая попытка.',
  winStreak: plural('ru', {
    one: '# победа подряд',
    few: '# победы подряд',
    many: '# побед подряд',
    other: '# победы подряд',
  }),
  flawless: 'Ни одной ошибки!',
  closeCall: 'На последней жизни!',
  soClose: 'Не хватило одной буквы!',
  updateReady: 'Вышла новая версия. Твоя игра сохранится.',
  update: 'Обновить',
  wordsUnavailable: (language) =>
    `Выбранные слова (${language}) не загрузились, поэтому пока играем с этими.`,
  wrongLength: (count, total) => `Букв в ответе: ${count}. Букв в слове: ${total}.`,
  coach: 'Тренер',
  riddle: 'Отгадаю твоё слово',
  digraphNote: (key) =>
    `Для клавиши вроде ${key} набери обе буквы. Для одной первой набери её и нажми Enter.`,
};

export default text;
