import animals from '@hangman-kit/words/hi/animals';
import food from '@hangman-kit/words/hi/food';
import things from '@hangman-kit/words/hi/things';

export default { animals, food, things };
