import { de } from '@hangman-kit/ui/messages';
import { plural } from '../../plural.ts';
import type { GameText } from '../en/game.ts';

/** Model-translated. */
const text: GameText = {
  game: de,
  appName: 'Galgenmännchen',
  menu: 'Menü',
  close: 'Schließen',
  play: 'Spielen',
  daily: 'Wort des Tages',
  evil: 'Fies',
  twoPlayers: 'Zu zweit',
  lists: 'Meine Listen',
  stats: 'Statistik',
  settings: 'Einstellungen',
  help: 'Spielanleitung',
  project: 'Vollbild',
  loadFailed: 'Das Laden hat nicht geklappt. Prüfe deine Verbindung.',
  notFound: 'Unter dieser Adresse gibt es nichts.',
  cannotSave:
    'Dieser Browser kann gerade nicht speichern. Du kannst spielen, aber beim Neuladen gehen Änderungen verloren.',
  setAside:
    'Einige gespeicherte Daten sind beschädigt oder stammen aus einer neueren Version. Sie werden unverändert aufbewahrt.',
  easy: 'Leicht',
  normal: 'Normal',
  hard: 'Schwer',
  sound: 'Ton',
  fromNextWord:
    'Deine Runde bleibt erhalten. Neue Wörter und die Schwierigkeit gelten ab dem nächsten Wort.',
  quit: 'Beenden',
  mix: 'Bunt gemischt',
  askLeave: 'Dieses Wort verlassen? Es zählt dann als verloren.',
  askReset: 'Dieses Wort neu anfangen? Der Versuch zählt dann als verloren.',
  replayNote: 'Das war eine Wiederholung. Es zählt der erste Versuch.',
  winStreak: plural('de', { one: '# Sieg in Folge', other: '# Siege in Folge' }),
  flawless: 'Kein einziger Fehler!',
  closeCall: 'Mit dem letzten Leben!',
  soClose: 'Nur ein Buchstabe hat gefehlt!',
  updateReady: 'Eine neue Version ist da. Dein Spiel bleibt erhalten.',
  update: 'Aktualisieren',
  wordsUnavailable: (language) =>
    `Die gewählten Wörter (${language}) ließen sich nicht laden. Du spielst vorerst mit diesen.`,
  coach: 'Trainer',
  riddle: 'Ich rate dein Wort',
  digraphNote: (key) =>
    `Tippe beide Buchstaben einer Taste wie ${key}. Für den ersten allein: tippen und Enter drücken.`,
};

export default text;
