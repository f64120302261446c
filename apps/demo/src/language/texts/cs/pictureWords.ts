import animals from '@hangman-kit/words/cs/animals';
import food from '@hangman-kit/words/cs/food';
import things from '@hangman-kit/words/cs/things';

export default { animals, food, things };
