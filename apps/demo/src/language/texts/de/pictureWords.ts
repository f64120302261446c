import animals from '@hangman-kit/words/de/animals';
import food from '@hangman-kit/words/de/food';
import things from '@hangman-kit/words/de/things';

export default { animals, food, things };
