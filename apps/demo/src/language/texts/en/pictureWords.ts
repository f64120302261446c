import animals from '@hangman-kit/words/en/animals';
import food from '@hangman-kit/words/en/food';
import things from '@hangman-kit/words/en/things';

export default { animals, food, things };
