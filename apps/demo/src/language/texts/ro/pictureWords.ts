import animals from '@hangman-kit/words/ro/animals';
import food from '@hangman-kit/words/ro/food';
import things from '@hangman-kit/words/ro/things';

export default { animals, food, things };
