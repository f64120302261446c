import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

const SCORM_AGAIN = join(
  dirname(createRequire(import.meta.url).resolve('scorm-again')),
  'scorm12.min.js',
);

/**
 * A platform on `scorm-again`, which checks each value. Its server is `localStorage.server`. As in
 * Moodle, a commit sends only what differs from the last try, whether or not that try arrived,
 * and a visit that ends with no status is completed.
 */
function startPlatform() {
  const server = () => JSON.parse(localStorage.server ?? '{}');
  const { failures = 0, ...given } = Object.fromEntries(new URLSearchParams(location.search));
  const values = server();
  let tried = { ...values };
  let api;
  Object.assign(window, { refused: [], written: [], failures: Number(failures) });

  window.API = {
    LMSInitialize() {
      api = new window.Scorm12API({ logLevel: 5 });
      api.loadFromFlattenedJSON({ ...values, ...given });
      return api.LMSInitialize('');
    },
    LMSGetValue: (name) => api.LMSGetValue(name),
    LMSSetValue(name, value) {
      window.written.push(name);
      const isTaken = value.length <= 4096 && api.LMSSetValue(name, value) === 'true';
      if (isTaken) values[name] = value;
      else window.refused.push([name, value]);
      return String(isTaken);
    },
    LMSCommit() {
      const changed = Object.entries(values).filter(([name, value]) => tried[name] !== value);
      tried = { ...values };
      if (window.failures > 0) return (window.failures--, 'false');
      localStorage.server = JSON.stringify({ ...server(), ...Object.fromEntries(changed) });
      return 'true';
    },
    LMSFinish() {
      values['cmi.core.lesson_status'] ??= 'completed';
      return window.API.LMSCommit();
    },
  };
}

/** Serves a package's page on a platform. Serving another replaces it. */
export async function upload(context, sco) {
  const platform = `<script>${readFileSync(SCORM_AGAIN, 'utf8')}</script><script>(${startPlatform})()</script>`;
  const pages = {
    sco,
    framed: `${platform}<iframe srcdoc="<iframe src=sco width=700 height=560></iframe>" width=800 height=600></iframe>`,
    opener: `${platform}<button onclick="window.open('sco')">Launch</button>`,
  };
  await context.route('http://localhost:4398/*', (route) =>
    route.fulfill({
      contentType: 'text/html; charset=utf-8',
      body: pages[new URL(route.request().url()).pathname.slice(1)] ?? '',
    }),
  );
}

/** Opens the package, with any values that the platform gives for this visit. */
export async function visit(page, given = {}) {
  await page.goto('http://localhost:4398/blank');
  await page.goto(`http://localhost:4398/framed?${new URLSearchParams(given)}`);
  const frame = page.frameLocator('iframe').frameLocator('iframe');
  await frame.locator('.hm-board').waitFor();
  return frame;
}

export const onServer = (page) => page.evaluate(() => JSON.parse(localStorage.server ?? '{}'));

export async function gradeOf(page) {
  const values = await onServer(page);
  return [values['cmi.core.lesson_status'], values['cmi.core.score.raw']];
}

/** Each interaction's id, result and response. */
export async function interactionsOf(page) {
  const values = await onServer(page);
  return Object.keys(values)
    .filter((name) => /interactions.\d+.id/.test(name))
    .map((_, place) =>
      ['id', 'result', 'student_response']
        .map((part) => values[`cmi.interactions.${place}.${part}`])
        .join(' ')
        .trim(),
    );
}
