const GAME_FIELD =
  /^(status|locale|slots|letters|misses|lives(Left)?|freeLetters(Left)?|lastMove|hint|answer|state|guess(Word)?|reveal|giveUp|reset|next|(re)?start|dispatch|index|total|results|practised?|is(Practice|Done|Replay|Waiting|Loading)|entry|begin|chosenSeconds|canPractise|secondsLeft|pending|error|retry)$/;

/** A whole game may be spread on a part. What the part does not use must not reach the DOM. */
export function withoutGame<Props extends object>(props: Props): Props {
  return Object.fromEntries(
    Object.entries(props).filter(([name]) => !GAME_FIELD.test(name)),
  ) as Props;
}
