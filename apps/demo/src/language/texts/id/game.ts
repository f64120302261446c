import { id } from '@hangman-kit/ui/messages';
import { plural } from '../../plural.ts';
import type { GameText } from '../en/game.ts';

/** Model-translated. */
const text: GameText = {
  game: id,
  appName: 'Tebak Kata',
  menu: 'Menu',
  close: 'Tutup',
  play: 'Main',
  daily: 'Kata harian',
  evil: 'Licik',
  twoPlayers: 'Dua pemain',
  lists: 'Daftarku',
  stats: 'Statistik',
  settings: 'Pengaturan',
  help: 'Cara bermain',
  project: 'Layar penuh',
  loadFailed: 'Gagal memuat. Periksa koneksimu.',
  notFound: 'Tidak ada apa-apa di alamat ini.',
  cannotSave:
    'Peramban sedang tidak bisa menyimpan. Kamu bisa bermain, tetapi perubahan hilang saat dimuat ulang.',
  setAside:
    'Sebagian data tersimpan rusak atau berasal dari versi lebih baru. Data itu disisihkan tanpa diubah.',
  easy: 'Mudah',
  normal: 'Sedang',
  hard: 'Sulit',
  sound: 'Suara',
  fromNextWord: 'Babak ini tetap. Kata dan tingkat baru berlaku mulai kata berikutnya.',
  quit: 'Keluar',
  mix: 'Kata campuran',
  askLeave: 'Tinggalkan kata ini? Akan dihitung kalah.',
  askReset: 'Ulangi kata ini? Percobaan ini dihitung kalah.',
  replayNote: 'Itu tadi permainan ulang. Hanya percobaan pertama yang dihitung.',
  winStreak: plural('id', { other: '# kemenangan beruntun' }),
  flawless: 'Tanpa kesalahan!',
  closeCall: 'Di nyawa terakhir!',
  soClose: 'Kurang satu huruf saja!',
  updateReady: 'Versi baru sudah siap. Permainanmu tetap tersimpan.',
  update: 'Perbarui',
  wordsUnavailable: (language) =>
    `Kata pilihanmu (${language}) gagal dimuat, jadi sementara kamu memakai yang ini.`,
  coach: 'Pelatih',
  riddle: 'Kutebak katamu',
  digraphNote: (key) =>
    `Ketik kedua huruf untuk tombol seperti ${key}. Untuk huruf pertamanya saja, ketik lalu tekan Enter.`,
};

export default text;
