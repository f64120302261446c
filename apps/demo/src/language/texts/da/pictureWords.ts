import animals from '@hangman-kit/words/da/animals';
import food from '@hangman-kit/words/da/food';
import things from '@hangman-kit/words/da/things';

export default { animals, food, things };
