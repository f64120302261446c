import type { Browser } from 'playwright';

export interface School {
  classes: number;
  pupils: number;
  weeks: number;
  words: number;
}

/** A backup in which every pupil has handed in every week's spelling test, with a word in four misspelt. */
function backupOf({ classes, pupils, weeks, words }: School): Buffer {
  const records: Record<string, string> = {};
  const upTo = (length: number): number[] => Array.from({ length }, (_, place) => place);
  function put(key: string, data: object): void {
    records[key] = JSON.stringify({ version: 1, data, receivedAt: 0 });
  }

  for (const group of upTo(classes)) {
    const classId = `class-${group}`;
    put(`class/${classId}`, { name: classId, corrections: [] });
    for (const week of upTo(weeks)) {
      const id = `assignment-${group}-${week}`;
      const date = new Date(Date.UTC(2026, 8, 7 * week)).toISOString().slice(0, 10);
      const list = upTo(words).map((place) => `word${week}x${place}`);
      put(`assignment/${id}`, { classId, order: week, date, spelling: 'only' });
      for (const pupil of upTo(pupils)) {
        const spellings = list.map((word, place) => {
          const isRight = (place + pupil) % 4 > 0;
          return { typed: isRight ? word : word.slice(1), isRight };
        });
        put(`hand-in/${id}.${pupil}`, {
          assignment: { id, date },
          title: `Week ${week + 1}`,
          language: 'en',
          words: list,
          spelling: 'only',
          run: `play-${pupil}`,
          name: `Pupil ${pupil}`,
          marks: spellings.map(({ isRight }) => (isRight ? 'w00' : 'l00')).join(''),
          spellings,
        });
      }
    }
  }
  return Buffer.from(JSON.stringify({ format: 'hangman-kit-backup', version: 1, records }));
}

/** The time from a reload to a painted table, five times over, and the size of the school's backup. */
export async function timeResults(
  browser: Browser,
  address: string,
  school: School,
): Promise<{ times: number[]; megabytes: number }> {
  const page = await browser.newPage({ serviceWorkers: 'block', locale: 'en-US' });
  const buffer = backupOf(school);
  await page.goto(address);
  await page.getByLabel('Import').setInputFiles({ name: 'school.json', mimeType: '', buffer });
  await page.locator('.class-table').waitFor();
  const times: number[] = [];
  while (times.length < 5) {
    await page.reload();
    await page.waitForFunction(() => document.querySelector('.class-table'));
    times.push(
      await page.evaluate(async () => {
        await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
        return performance.now();
      }),
    );
  }
  await page.close();
  return { times, megabytes: buffer.length / 1e6 };
}
