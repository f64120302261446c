import animals from '@hangman-kit/words/fi/animals';
import food from '@hangman-kit/words/fi/food';
import things from '@hangman-kit/words/fi/things';

export default { animals, food, things };
