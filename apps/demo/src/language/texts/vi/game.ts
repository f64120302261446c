import { vi } from '@hangman-kit/ui/messages';
import { plural } from '../../plural.ts';
import type { GameText } from '../en/game.ts';

/** Model-translated. */
const text: GameText = {
  game: vi,
  appName: 'Đoán chữ',
  menu: 'Trình đơn',
  close: 'Đóng',
  play: 'Chơi',
  daily: 'Từ mỗi ngày',
  evil: 'Ranh mãnh',
  twoPlayers: 'Hai người',
  lists: 'Danh sách',
  stats: 'Thống kê',
  settings: 'Cài đặt',
  help: 'Cách chơi',
  project: 'Toàn màn hình',
  loadFailed: 'Không tải được. Hãy kiểm tra kết nối.',
  notFound: 'Địa chỉ này không có gì.',
  cannotSave: 'Trình duyệt hiện không lưu được. Bạn vẫn chơi được, nhưng tải lại sẽ mất thay đổi.',
  setAside:
    'Một số dữ liệu đã lưu bị hỏng hoặc thuộc bản mới hơn. Chúng được giữ riêng, nguyên vẹn.',
  easy: 'Dễ',
  normal: 'Vừa',
  hard: 'Khó',
  sound: 'Âm thanh',
  fromNextWord: 'Ván này được giữ nguyên. Từ và độ khó mới áp dụng từ ván sau.',
  quit: 'Thoát',
  mix: 'Từ tổng hợp',
  askLeave: 'Bỏ từ này? Sẽ tính là thua.',
  askReset: 'Chơi lại từ này? Lần này sẽ tính là thua.',
  replayNote: 'Đó là lần chơi lại. Chỉ lần đầu được tính.',
  winStreak: plural('vi', { other: 'Thắng # ván liền' }),
  flawless: 'Không sai lần nào!',
  closeCall: 'Ở lượt cuối cùng!',
  soClose: 'Chỉ thiếu một chữ!',
  updateReady: 'Đã có bản mới. Ván chơi của bạn được giữ lại.',
  update: 'Cập nhật',
  wordsUnavailable: (language) =>
    `Không tải được các từ bạn chọn (${language}), nên tạm chơi với các từ này.`,
  coach: 'Huấn luyện',
  riddle: 'Tôi đoán từ của bạn',
  digraphNote: (key) =>
    `Gõ cả hai chữ của phím như ${key}. Nếu chỉ cần chữ đầu, gõ rồi nhấn Enter.`,
};

export default text;
