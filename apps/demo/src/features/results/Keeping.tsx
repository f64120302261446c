import { useEffect, useState, type ReactElement } from 'react';
import { BackupButtons, ExportButton } from '../../controls/BackupButtons.tsx';
import { focusHeading } from '../../controls/focusHeading.ts';
import { backups } from '../../data/backup.ts';
import { dateOf, daysAfter } from '../../data/days.ts';
import { listKeys, readKey } from '../../data/disk.ts';
import { useShelf } from '../../data/shelf.ts';
import { useRecord } from '../../data/useRecord.ts';
import { useToday } from '../../data/useToday.ts';
import { useListText } from '../../language/useListText.ts';

/** The least that a browser's `localStorage` holds, in characters. */
const LOCAL_ROOM = 5_000_000;
const NEARLY_FULL = 80;
/** Often enough for a teacher who comes once a week to be asked each time. */
const DAYS_BETWEEN_PROMPTS = 5;

/** How safe the results are: what a backup lacks, and how much room is left. */
export function Keeping(): ReactElement {
  const text = useListText();
  const { count, percent, isDue } = useSafety();
  return (
    <section>
      <h2>{text.backup}</h2>
      <p>
        {count > 0 && !isDue && <b>{`${text.notBackedUp({ count })} `}</b>}
        {text.backupNote}
      </p>
      <BackupButtons />
      <p className="quiet">{`${text.storageUsed({ percent })} ${text.canBeForged}`}</p>
    </section>
  );
}

/** Says the same at the top of the page, once it matters. */
export function KeepingPrompt(): ReactElement | false {
  const text = useListText();
  const { count, percent, isDue } = useSafety();
  const isFull = percent >= NEARLY_FULL;
  return (
    (isFull || (isDue && count > 0)) && (
      <div className={`notice row prompt on-screen ${isFull ? 'warning' : ''}`}>
        <p>
          {isFull
            ? `${text.storageUsed({ percent })} ${text.nearlyFull}`
            : text.notBackedUp({ count })}
        </p>
        <ExportButton onDone={focusHeading} />
      </div>
    )
  );
}

function useSafety(): { count: number; percent: number; isDue: boolean } {
  const { all } = useShelf();
  const backedUpAt = useRecord(backups, 'last')?.at ?? -1;
  const isDue = daysAfter(dateOf(new Date(backedUpAt)), DAYS_BETWEEN_PROMPTS) <= useToday();
  const [percent, setPercent] = useState(0);
  useEffect(() => void measureFullness().then(setPercent), [all]);
  return {
    count: all.filter(({ receivedAt }) => receivedAt > backedUpAt).length,
    percent,
    isDue,
  };
}

/** Results are in IndexedDB, and lists in `localStorage`. This is the fuller of the two, from 0 to 100. */
async function measureFullness(): Promise<number> {
  const { usage = 0, quota = Infinity } =
    (await navigator.storage?.estimate().catch(() => {})) ?? {};
  const local = listKeys().reduce((sum, key) => sum + key.length + (readKey(key)?.length ?? 0), 0);
  return Math.min(Math.ceil(100 * Math.max(usage / quota, local / LOCAL_ROOM)), 100);
}
