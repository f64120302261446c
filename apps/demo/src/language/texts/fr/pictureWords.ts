import animals from '@hangman-kit/words/fr/animals';
import food from '@hangman-kit/words/fr/food';
import things from '@hangman-kit/words/fr/things';

export default { animals, food, things };
