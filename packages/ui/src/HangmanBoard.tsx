'use client';

import type { ReactElement, RefAttributes } from 'react';
import { Board } from './board/Board.tsx';
import type { BoardGame, HangmanBoardProps } from './board/types.ts';
import { remoteTexts } from './messages/defaults.ts';
import { withDefaults } from './messages/withDefaults.ts';
import { Button } from './parts/Button.tsx';
import { component, type Component } from './parts/component.ts';

/** The lives, picture, word, hint, status, keys, actions and ending of a game from any hook. */
export const HangmanBoard = /* @__PURE__ */ component<HangmanBoardProps>(
  '',
  function HangmanBoard({ loading, ...props }): ReactElement {
    const { isLoading, error, retry } = props.game ?? {};
    const text = withDefaults(remoteTexts, props.messages);
    const failure = error && (
      <div className="hm-actions">
        <b role="alert">{text.sendFailed}</b>
        {retry && (
          <Button action={retry} isPrimary components={props.components}>
            {text.retry}
          </Button>
        )}
      </div>
    );
    return <Board {...props} loading={loading ?? isLoading} notice={failure} />;
  },
) as (<Game extends BoardGame>(
  props: HangmanBoardProps<Game> & RefAttributes<HTMLDivElement>,
) => ReactElement) &
  Component<HangmanBoardProps>;
