import type { ReactElement } from 'react';
import { Dialog } from '../../controls/Dialog.tsx';
import type { Respelling } from '../../data/matchWords.ts';
import { useListText } from '../../language/useListText.ts';
import { short } from './questionsFor.ts';

interface AskTypoProps {
  respellings: Respelling[];
  onAnswer: (isTypo: boolean) => void;
  onClose: () => void;
}

/** Only the teacher knows whether "horse" to "house" mends a word, or sets another. */
export function AskTypo({ respellings, onAnswer, onClose }: AskTypoProps): ReactElement {
  const text = useListText();
  const all = (side: keyof Respelling): string =>
    short(respellings.map((each) => each[side]).join(', '));
  return (
    <Dialog title={text.askTypo({ other: all('from'), word: all('to') })} onClose={onClose}>
      <p>{text.typoNote}</p>
      <div className="answers">
        <button className="button" onClick={() => onAnswer(false)}>
          {text.no}
        </button>
        <button className="button primary" onClick={() => onAnswer(true)}>
          {text.yes}
        </button>
      </div>
    </Dialog>
  );
}
