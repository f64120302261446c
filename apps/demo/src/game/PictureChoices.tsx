import type { ReactElement } from 'react';
import { Choices } from '../controls/Choices.tsx';
import { usePageText } from '../language/usePageText.ts';
import { pictureNames, type PictureName } from '../data/pictureNames.ts';
import { pictures } from './pictures.ts';

interface PictureChoicesProps {
  value: PictureName;
  onChange: (picture: PictureName) => void;
}

export function PictureChoices(props: PictureChoicesProps): ReactElement {
  const text = usePageText();
  const options = pictureNames.map((value) => {
    const Picture = pictures[value];
    return { value, label: text[value], picture: <Picture lives={7} livesLeft={7} aria-hidden /> };
  });
  return <Choices label={text.picture} options={options} isOneRow {...props} />;
}
