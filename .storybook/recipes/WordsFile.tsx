import { Hangman } from 'hangman-kit';
import 'hangman-kit/styles.css';
import { readWordList, type WordListReport } from 'hangman-kit/words/read';
import { useState, type ReactElement } from 'react';

export function WordsFile(): ReactElement {
  const [report, setReport] = useState<WordListReport>();
  const [note, setNote] = useState('');

  async function open(file: File): Promise<void> {
    try {
      const read = await readWordList(file);
      setReport(read);
      setNote(`Read: ${read.words.length}. Skipped: ${read.skipped.length}.`);
    } catch (error) {
      setNote((error as Error).message);
    }
  }

  return (
    <div>
      <label>
        Word list{' '}
        <input type="file" onChange={({ target }) => target.files?.[0] && open(target.files[0])} />
      </label>
      <p aria-live="polite">{note}</p>
      {report && <Hangman words={report.words} hintMode="shown" />}
    </div>
  );
}
