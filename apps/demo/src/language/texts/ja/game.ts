import { ja } from '@hangman-kit/ui/messages';
import { plural } from '../../plural.ts';
import type { GameText } from '../en/game.ts';

/** Model-translated. */
const text: GameText = {
  game: ja,
  appName: 'ハングマン',
  menu: 'メニュー',
  close: 'とじる',
  play: 'あそぶ',
  daily: '今日のことば',
  evil: 'いじわる',
  twoPlayers: 'ふたりで',
  lists: 'マイリスト',
  stats: '記録',
  settings: '設定',
  help: 'あそびかた',
  project: '全画面',
  loadFailed: '読みこめませんでした。接続をたしかめてください。',
  notFound: 'このアドレスには何もありません。',
  cannotSave: '今はブラウザに保存できません。遊べますが、再読みこみすると変更は消えます。',
  setAside: '保存データの一部がこわれているか、新しい版のものです。そのまま別に保管しています。',
  easy: 'やさしい',
  normal: 'ふつう',
  hard: 'むずかしい',
  sound: '音',
  fromNextWord: '今のゲームはそのままです。新しい設定はつぎのことばからです。',
  quit: 'やめる',
  mix: 'いろいろ',
  askLeave: 'このことばをやめますか？負けになります。',
  askReset: 'やりなおしますか？今回は負けになります。',
  replayNote: '今のはやりなおしです。記録になるのは1回目だけです。',
  winStreak: plural('ja', { other: '#連勝' }),
  flawless: 'ノーミス！',
  closeCall: 'さいごのライフで！',
  soClose: 'あと1文字！',
  updateReady: '新しい版があります。ゲームはそのままのこります。',
  update: '更新',
  wordsUnavailable: (language) =>
    `えらんだことば（${language}）を読みこめなかったので、今はこちらで遊びます。`,
  coach: 'コーチ',
  riddle: 'ことばを当てるよ',
  digraphNote: (key) =>
    `${key}のようなキーは2文字とも入力します。1文字目だけのときはEnterをおします。`,
};

export default text;
