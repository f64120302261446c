import { useEffect, useState, type ReactElement } from 'react';
import '../../controls/pages.css';
import { DeadEnd } from '../../controls/DeadEnd.tsx';
import { idOfHandIn, type HandIn } from '../../data/handIns.ts';
import { useShelf } from '../../data/shelf.ts';
import { useListText } from '../../language/useListText.ts';
import ResultsScreen from './ResultsScreen.tsx';
import { takeIn, type Intake } from './takeIn.ts';

/** Stores a result link, and gives way to its table. */
export default function ResultLinkScreen({ id }: { id: string }): ReactElement {
  const text = useListText();
  const [intake, setIntake] = useState<Intake>();
  // A browser escapes the breaks in a wrapped link.
  useEffect(() => void takeIn(`#/result/${id.replace(/%20|%0[AD]/gi, '')}`).then(setIntake), [id]);
  if (!intake) return <div className="busy" />;
  const [[handIn], [damaged]] = [intake.read, intake.damaged];
  return handIn ? <Arrived handIn={handIn} /> : <DeadEnd message={text[damaged!.code]} />;
}

/**
 * The address is the link's until the result is stored, so that a reload tries again. After that
 * it is the table's, so that a reload does not bring back a result that has been deleted.
 */
function Arrived({ handIn }: { handIn: HandIn }): ReactElement {
  const { id } = handIn.assignment;
  const isWaiting = useShelf().waiting.some((each) => each.id === idOfHandIn(handIn));
  useEffect(() => {
    if (!isWaiting) location.replace(`#/results/${id}`);
  }, [id, isWaiting]);
  return isWaiting ? <ResultsScreen id={id} /> : <div className="busy" />;
}
