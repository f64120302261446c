import animals from '@hangman-kit/words/nl/animals';
import food from '@hangman-kit/words/nl/food';
import things from '@hangman-kit/words/nl/things';

export default { animals, food, things };
