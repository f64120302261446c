import { expect, open, test, win } from './player.ts';

test.use({ locale: 'pl', baseURL: 'http://localhost:4393/' });

test('the dev server that `npm start` runs plays a round, and opens another screen', async ({
  page,
}) => {
  await open(page);
  await win(page);
  await expect(page.getByText('1 wygrana z rzędu')).toBeVisible();
  await open(page, 'teams');
  await expect(page.getByRole('heading')).toHaveText('Drużyny');
});
