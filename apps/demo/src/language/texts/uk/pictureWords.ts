import animals from '@hangman-kit/words/uk/animals';
import food from '@hangman-kit/words/uk/food';
import things from '@hangman-kit/words/uk/things';

export default { animals, food, things };
