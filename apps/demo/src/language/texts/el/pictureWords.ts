import animals from '@hangman-kit/words/el/animals';
import food from '@hangman-kit/words/el/food';
import things from '@hangman-kit/words/el/things';

export default { animals, food, things };
