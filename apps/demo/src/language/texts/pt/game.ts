import { pt } from '@hangman-kit/ui/messages';
import { plural } from '../../plural.ts';
import type { GameText } from '../en/game.ts';

/** Model-translated. */
const text: GameText = {
  game: pt,
  appName: 'Jogo da forca',
  menu: 'Menu',
  close: 'Fechar',
  play: 'Jogar',
  daily: 'Palavra do dia',
  evil: 'Malvado',
  twoPlayers: 'Dois jogadores',
  lists: 'Minhas listas',
  stats: 'Estatísticas',
  settings: 'Configurações',
  help: 'Como jogar',
  project: 'Tela cheia',
  loadFailed: 'Não foi possível carregar. Verifique sua conexão.',
  notFound: 'Não há nada neste endereço.',
  cannotSave:
    'Este navegador não consegue salvar agora. Você pode jogar, mas perderá as mudanças ao recarregar.',
  setAside:
    'Alguns dados salvos estão danificados ou são de uma versão mais nova. Eles ficam guardados à parte, intactos.',
  easy: 'Fácil',
  normal: 'Normal',
  hard: 'Difícil',
  sound: 'Som',
  fromNextWord:
    'Sua rodada continua. As novas palavras e a dificuldade valem a partir da próxima palavra.',
  quit: 'Sair',
  mix: 'Um pouco de tudo',
  askLeave: 'Sair desta palavra? Ela contará como derrota.',
  askReset: 'Recomeçar esta palavra? Esta tentativa contará como derrota.',
  replayNote: 'Foi uma repetição. Só a primeira tentativa conta.',
  winStreak: plural('pt', { one: '# vitória seguida', other: '# vitórias seguidas' }),
  flawless: 'Nenhum erro!',
  closeCall: 'Na última vida!',
  soClose: 'Faltou só uma letra!',
  updateReady: 'Há uma nova versão. Seu jogo será mantido.',
  update: 'Atualizar',
  wordsUnavailable: (language) =>
    `Não foi possível carregar as palavras que você escolheu (${language}). Por enquanto, jogue com estas.`,
  coach: 'Treinador',
  riddle: 'Adivinho a sua',
  digraphNote: (key) =>
    `Digite as duas letras de uma tecla como ${key}. Para só a primeira, digite-a e aperte Enter.`,
};

export default text;
