import animals from '@hangman-kit/words/pt/animals';
import food from '@hangman-kit/words/pt/food';
import things from '@hangman-kit/words/pt/things';

export default { animals, food, things };
