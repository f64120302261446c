import { hi } from '@hangman-kit/ui/messages';
import { plural } from '../../plural.ts';
import type { GameText } from '../en/game.ts';

/** Model-translated. */
const text: GameText = {
  game: hi,
  appName: 'शब्द बूझो',
  menu: 'मेन्यू',
  close: 'बंद करें',
  play: 'खेलें',
  daily: 'आज का शब्द',
  evil: 'चालाक',
  twoPlayers: 'दो खिलाड़ी',
  lists: 'मेरी सूचियाँ',
  stats: 'आँकड़े',
  settings: 'सेटिंग',
  help: 'कैसे खेलें',
  project: 'पूरी स्क्रीन',
  loadFailed: 'यह लोड नहीं हुआ। कनेक्शन जाँचें।',
  notFound: 'इस पते पर कुछ नहीं है।',
  cannotSave: 'ब्राउज़र अभी सहेज नहीं सकता। खेल सकते हैं, पर रीलोड पर बदलाव मिट जाएँगे।',
  setAside: 'कुछ सहेजा डेटा खराब है या नए संस्करण का है। उसे जस का तस अलग रखा गया है।',
  easy: 'आसान',
  normal: 'सामान्य',
  hard: 'कठिन',
  sound: 'आवाज़',
  fromNextWord: 'यह दौर बना रहेगा। नए शब्द और स्तर अगले शब्द से लागू होंगे।',
  quit: 'छोड़ें',
  mix: 'मिले-जुले शब्द',
  askLeave: 'यह शब्द छोड़ें? यह हार गिनी जाएगी।',
  askReset: 'यह शब्द फिर शुरू करें? यह कोशिश हार गिनी जाएगी।',
  replayNote: 'यह दोबारा खेला गया था। पहली कोशिश ही गिनी जाती है।',
  winStreak: plural('hi', { other: 'लगातार # जीत' }),
  flawless: 'एक भी गलती नहीं!',
  closeCall: 'आखिरी मौके पर!',
  soClose: 'बस एक अक्षर रह गया!',
  updateReady: 'नया संस्करण तैयार है। आपका खेल बना रहेगा।',
  update: 'अपडेट',
  wordsUnavailable: (language) => `चुने हुए शब्द (${language}) लोड नहीं हुए, इसलिए अभी इनसे खेलें।`,
  coach: 'कोच',
  riddle: 'आपका शब्द बूझूँ',
  digraphNote: (key) => `${key} जैसी कुंजी के दोनों अक्षर लिखें। केवल पहले के लिए उसे लिखकर Enter दबाएँ।`,
};

export default text;
