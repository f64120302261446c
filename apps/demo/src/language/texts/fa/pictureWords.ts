import animals from '@hangman-kit/words/fa/animals';
import food from '@hangman-kit/words/fa/food';
import things from '@hangman-kit/words/fa/things';

export default { animals, food, things };
