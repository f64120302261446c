import * as alphabets from '@hangman-kit/core/alphabets';
import { strToU8, zipSync } from 'fflate';
import parts from 'virtual:standalone';
import { isFromWords, type SharedList } from '../../data/assignmentSchema.ts';
import { download } from '../../data/download.ts';
import { escapeMarkup, pageOf } from '../../data/pageOf.ts';
import type { ScormSetup } from '../../standalone/scorm.ts';
import { SCORM_TEXTS, type ScormText } from '../../standalone/texts.ts';

export async function downloadPage(list: SharedList): Promise<void> {
  download(`${list.title}.html`, await pageFor(list), 'text/html;charset=utf-8');
}

export async function downloadScorm(list: SharedList, setup: ScormSetup): Promise<void> {
  const text = Object.fromEntries(SCORM_TEXTS.map((key) => [key, setup.text[key]])) as ScormText;
  const scorm = { ...setup, text };
  const zip = zipSync({
    'imsmanifest.xml': strToU8(manifestFor(list, scorm)),
    'index.html': strToU8(await pageFor(list, scorm)),
  });
  download(`${list.title} (SCORM).zip`, zip, 'application/zip');
}

async function pageFor(list: SharedList, scorm?: ScormSetup): Promise<string> {
  const { title, language } = list;
  const response = await fetch(parts.tags[language]!);
  // Some hosts answer a missing file with the app's own page.
  if (!response.ok || response.headers.get('Content-Type')?.includes('html'))
    throw new Error('The tag could not be fetched.');
  return pageOf({
    title,
    language,
    css: parts.css,
    scripts: [await response.text(), parts.script],
    data: {
      list,
      alphabet: alphabets[language],
      app: location.origin + location.pathname,
      scorm,
    },
  });
}

function manifestFor(list: SharedList, { passMark }: ScormSetup): string {
  const id = list.assignment!.id;
  // Moodle keeps pupils' attempts for as long as this stays. Earlier releases always said `lesson`.
  const item = isFromWords(id) ? 'lesson' : `lesson-${id}`;
  const mastery = passMark ? `<adlcp:masteryscore>${passMark}</adlcp:masteryscore>` : '';
  const title = `<title>${escapeMarkup(list.title)}</title>`;
  return `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="hangman-${id}" version="1"
  xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
  xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="course">
    <organization identifier="course">
      ${title}
      <item identifier="${item}" identifierref="game" isvisible="true">
        ${title}${mastery}
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="game" type="webcontent" adlcp:scormtype="sco" href="index.html">
      <file href="index.html"/>
    </resource>
  </resources>
</manifest>
`;
}
