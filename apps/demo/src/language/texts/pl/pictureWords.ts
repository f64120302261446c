import animals from '@hangman-kit/words/pl/animals';
import food from '@hangman-kit/words/pl/food';
import things from '@hangman-kit/words/pl/things';

export default { animals, food, things };
