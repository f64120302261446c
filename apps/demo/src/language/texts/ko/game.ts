import { ko } from '@hangman-kit/ui/messages';
import { plural } from '../../plural.ts';
import type { GameText } from '../en/game.ts';

/** Model-translated. */
const text: GameText = {
  game: ko,
  appName: '행맨',
  menu: '메뉴',
  close: '닫기',
  play: '게임',
  daily: '오늘의 낱말',
  evil: '심술',
  twoPlayers: '둘이서',
  lists: '내 목록',
  stats: '통계',
  settings: '설정',
  help: '게임 방법',
  project: '전체 화면',
  loadFailed: '불러오지 못했어요. 연결을 확인하세요.',
  notFound: '이 주소에는 아무것도 없어요.',
  cannotSave:
    '지금은 브라우저에 저장할 수 없어요. 놀 수는 있지만 새로 고치면 바뀐 내용이 사라져요.',
  setAside: '저장된 데이터 일부가 손상되었거나 더 새로운 버전이에요. 그대로 따로 보관해요.',
  easy: '쉬움',
  normal: '보통',
  hard: '어려움',
  sound: '소리',
  fromNextWord: '이번 판은 그대로예요. 새 낱말과 난이도는 다음 낱말부터 적용돼요.',
  quit: '그만하기',
  mix: '여러 낱말',
  askLeave: '이 낱말을 그만둘까요? 진 것으로 기록돼요.',
  askReset: '이 낱말을 다시 할까요? 이번 시도는 진 것으로 기록돼요.',
  replayNote: '이번 판은 다시 하기였어요. 첫 시도만 기록돼요.',
  winStreak: plural('ko', { other: '#연승' }),
  flawless: '실수가 하나도 없어요!',
  closeCall: '마지막 기회에!',
  soClose: '딱 한 글자 남았는데!',
  updateReady: '새 버전이 준비됐어요. 게임은 그대로 남아요.',
  update: '업데이트',
  wordsUnavailable: (language) => `고른 낱말(${language})을 불러오지 못해 지금은 이 낱말로 놀아요.`,
  coach: '코치',
  riddle: '내가 맞혀 볼게',
  digraphNote: (key) =>
    `${key} 같은 키는 두 글자를 모두 입력하세요. 첫 글자만 쓰려면 Enter를 누르세요.`,
};

export default text;
