import animals from '@hangman-kit/words/ca/animals';
import food from '@hangman-kit/words/ca/food';
import things from '@hangman-kit/words/ca/things';

export default { animals, food, things };
