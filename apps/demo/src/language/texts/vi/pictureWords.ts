import animals from '@hangman-kit/words/vi/animals';
import food from '@hangman-kit/words/vi/food';
import things from '@hangman-kit/words/vi/things';

export default { animals, food, things };
