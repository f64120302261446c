import { tr } from '@hangman-kit/ui/messages';
import { plural } from '../../plural.ts';
import type { GameText } from '../en/game.ts';

/** Model-translated. */
const text: GameText = {
  game: tr,
  appName: 'Adam Asmaca',
  menu: 'Menü',
  close: 'Kapat',
  play: 'Oyna',
  daily: 'Günün kelimesi',
  evil: 'Kurnaz',
  twoPlayers: 'İki oyuncu',
  lists: 'Listelerim',
  stats: 'İstatistikler',
  settings: 'Ayarlar',
  help: 'Nasıl oynanır',
  project: 'Tam ekran',
  loadFailed: 'Yüklenemedi. Bağlantını kontrol et.',
  notFound: 'Bu adreste bir şey yok.',
  cannotSave:
    'Bu tarayıcı şu an kaydedemiyor. Oynayabilirsin, ama sayfayı yenilersen değişiklikler kaybolur.',
  setAside:
    'Kayıtlı verilerin bir kısmı bozuk ya da daha yeni bir sürümden. Dokunulmadan ayrı saklanıyor.',
  easy: 'Kolay',
  normal: 'Normal',
  hard: 'Zor',
  sound: 'Ses',
  fromNextWord: 'Turun korunuyor. Yeni kelimeler ve zorluk sonraki kelimeyle başlar.',
  quit: 'Çık',
  mix: 'Karışık',
  askLeave: 'Bu kelime bırakılsın mı? Kayıp sayılacak.',
  askReset: 'Bu kelimeye yeniden başlansın mı? Bu deneme kayıp sayılacak.',
  replayNote: 'Bu bir tekrardı. Yalnızca ilk deneme sayılır.',
  winStreak: plural('tr', { other: 'Üst üste # galibiyet' }),
  flawless: 'Hiç hata yok!',
  closeCall: 'Son canınla!',
  soClose: 'Tek bir harf kalmıştı!',
  updateReady: 'Yeni sürüm hazır. Oyunun korunacak.',
  update: 'Güncelle',
  wordsUnavailable: (language) =>
    `Seçtiğin kelimeler (${language}) yüklenemedi. Şimdilik bunlarla oynuyorsun.`,
  coach: 'Koç',
  riddle: 'Kelimeni bulayım',
  digraphNote: (key) =>
    `${key} gibi bir tuşun iki harfini de yaz. Yalnız ilki için onu yazıp Enter’a bas.`,
};

export default text;
