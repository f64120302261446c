import animals from '@hangman-kit/words/ar/animals';
import food from '@hangman-kit/words/ar/food';
import things from '@hangman-kit/words/ar/things';

export default { animals, food, things };
