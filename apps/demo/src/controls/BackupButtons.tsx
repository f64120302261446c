import { useState, type ReactElement } from 'react';
import { exportBackup, importBackup } from '../data/backup.ts';
import { dateOf } from '../data/days.ts';
import { download } from '../data/download.ts';
import { usePageText } from '../language/usePageText.ts';
import { FileButton } from './FileButton.tsx';

/** All of this browser's data, to a file and from one. */
export function BackupButtons(): ReactElement {
  const text = usePageText();
  const [outcome, setOutcome] = useState<Awaited<ReturnType<typeof importBackup>>>();
  return (
    <>
      <div className="row">
        <ExportButton />
        <FileButton
          label={text.importData}
          accept=".json"
          onFile={async (file) => setOutcome(await importBackup(file))}
        />
      </div>
      <p role="status">{outcome && text[outcome]}</p>
    </>
  );
}

export function ExportButton({ onDone }: { onDone?: () => void }): ReactElement {
  const text = usePageText();
  async function save(): Promise<void> {
    download(`hangman-${dateOf(new Date())}.json`, await exportBackup(), 'application/json');
    onDone?.();
  }
  return (
    <button className="button" onClick={save}>
      {text.exportData}
    </button>
  );
}
