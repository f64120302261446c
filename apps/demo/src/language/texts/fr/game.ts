import { fr } from '@hangman-kit/ui/messages';
import { plural } from '../../plural.ts';
import type { GameText } from '../en/game.ts';

/** Model-translated. */
const text: GameText = {
  game: fr,
  appName: 'Le pendu',
  menu: 'Menu',
  close: 'Fermer',
  play: 'Jouer',
  daily: 'Mot du jour',
  evil: 'Diabolique',
  twoPlayers: 'Deux joueurs',
  lists: 'Mes listes',
  stats: 'Statistiques',
  settings: 'Réglages',
  help: 'Comment jouer',
  project: 'Plein écran',
  loadFailed: 'Le chargement a échoué. Vérifie ta connexion.',
  notFound: 'Il n’y a rien à cette adresse.',
  cannotSave:
    'Ce navigateur ne peut pas enregistrer. Tu peux jouer, mais recharger la page effacera tes changements.',
  setAside:
    'Des données enregistrées sont abîmées ou viennent d’une version plus récente. Elles sont gardées à part, intactes.',
  easy: 'Facile',
  normal: 'Normal',
  hard: 'Difficile',
  sound: 'Son',
  fromNextWord:
    'Ta manche est conservée. Les nouveaux mots et la difficulté s’appliquent au mot suivant.',
  quit: 'Quitter',
  mix: 'Un peu de tout',
  askLeave: 'Quitter ce mot\u00a0? Il comptera comme perdu.',
  askReset: 'Recommencer ce mot\u00a0? Cet essai comptera comme perdu.',
  replayNote: 'Tu as rejoué ce mot. Seul le premier essai compte.',
  winStreak: plural('fr', { one: '# victoire de suite', other: '# victoires de suite' }),
  flawless: 'Pas une erreur\u00a0!',
  closeCall: 'Sur ta dernière vie\u00a0!',
  soClose: 'À une lettre près\u00a0!',
  updateReady: 'Une nouvelle version est prête. Ta partie sera gardée.',
  update: 'Mettre à jour',
  wordsUnavailable: (language) =>
    `Les mots choisis (${language}) n’ont pas pu être chargés. En attendant, tu joues avec ceux-ci.`,
  coach: 'Coach',
  riddle: 'Je devine ton mot',
  digraphNote: (key) =>
    `Tape les deux lettres d’une touche comme ${key}. Pour la première seule, tape-la puis Entrée.`,
};

export default text;
