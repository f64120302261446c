import { forwardRef, type ForwardRefExoticComponent } from 'react';

const GAME_FIELD =
  /^(status|locale|slots|letters|misses|lives(Left)?|freeLetters(Left)?|lastMove|hint|answer|state|guess(Word)?|reveal|giveUp|reset|next|(re)?start|dispatch|index|total|results|practised?|is(Practice|Done|Replay|Waiting|Loading|Spelling)|spell(ing)?|mustSpell|before|after|entry|begin|chosenSeconds|canPractise|secondsLeft|pending|error|retry)$/;

/**
 * Lets a whole game be spread on a part: the fields that it does not read are kept from the DOM.
 * The board passes each part only what it reads, and so draws the bare ones.
 */
export function takingGame<Props extends object>(
  Part: ForwardRefExoticComponent<Props>,
  ...reads: (keyof Props)[]
): ForwardRefExoticComponent<Props> {
  const isWanted = ([name]: [string, unknown]): boolean =>
    !GAME_FIELD.test(name) || reads.includes(name as keyof Props);
  const Component = forwardRef((props, ref) => (
    <Part {...(Object.fromEntries(Object.entries(props).filter(isWanted)) as Props)} ref={ref} />
  ));
  Component.displayName = Part.displayName;
  return Component as ForwardRefExoticComponent<Props>;
}
