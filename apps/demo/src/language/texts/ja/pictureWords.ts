import animals from '@hangman-kit/words/ja/animals';
import food from '@hangman-kit/words/ja/food';
import things from '@hangman-kit/words/ja/things';

export default { animals, food, things };
