import animals from '@hangman-kit/words/id/animals';
import food from '@hangman-kit/words/id/food';
import things from '@hangman-kit/words/id/things';

export default { animals, food, things };
