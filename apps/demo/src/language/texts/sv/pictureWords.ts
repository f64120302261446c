import animals from '@hangman-kit/words/sv/animals';
import food from '@hangman-kit/words/sv/food';
import things from '@hangman-kit/words/sv/things';

export default { animals, food, things };
