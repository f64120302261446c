// Runs on Hermes, React Native's engine, with no DOM and no Intl.
import { useHangman, useHangmanQuiz } from 'hangman-kit';
import { createElement } from 'react';
import { create } from 'react-test-renderer';

let game, quiz;
function Game() {
  game = useHangman({ words: ['Crème 👩‍🚀'], seed: 1 });
  quiz = useHangmanQuiz({ words: ['ox'] });
  return null;
}
create(createElement(Game));
for (const letter of 'zcrém') game.guess(letter);
quiz.guessWord('OX!');
print(
  [typeof Intl, game.status, game.livesLeft, game.slots.length, quiz.results[0].outcome].join(),
);
