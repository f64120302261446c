import animals from '@hangman-kit/words/es/animals';
import food from '@hangman-kit/words/es/food';
import things from '@hangman-kit/words/es/things';

export default { animals, food, things };
