import type { ReactElement } from 'react';
import '../../controls/pages.css';
import { OwnLanguage, Preferences } from './Preferences.tsx';

/** What a pupil may change without leaving a lesson. Its words and rules are the teacher's. */
export default function LessonSettings(): ReactElement {
  return (
    <>
      <OwnLanguage />
      <Preferences />
    </>
  );
}
