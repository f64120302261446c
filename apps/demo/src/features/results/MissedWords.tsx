import type { ReactElement } from 'react';
import { BarChart } from '../../controls/BarChart.tsx';
import type { Whom } from '../../data/assignments.ts';
import { useToday } from '../../data/useToday.ts';
import { formatDate, SHORT_DAY } from '../../language/formatDate.ts';
import { nameOf } from '../../language/languages.ts';
import { useListText } from '../../language/useListText.ts';
import { Download } from './Download.tsx';
import { stillMissed, type WordFigures } from './figuresOf.ts';
import { makeReteachList } from './makeReteachList.ts';
import { missedTable } from './tables.ts';

/** A week's worth. The download has them all. */
const MOST_RETAUGHT = 20;

interface MissedWordsProps {
  figures: WordFigures[];
  whom: Whom;
  /** The page's title. */
  name: string;
  /** They are the words of one assignment, and not of all the weeks. */
  isOfOne?: boolean;
}

/** The words that are still missed, and the way to a list of them: one for each language. */
export function MissedWords({ figures, whom, name, isOfOne }: MissedWordsProps): ReactElement[] {
  const text = useListText();
  const { locale } = text.game;
  const today = formatDate(useToday(), locale, SHORT_DAY);
  const missed = stillMissed(figures);
  const languages = [...new Set(missed.map(({ sheet }) => sheet.language))];
  const heading = isOfOne ? text.hardestWords : text.toReteach;
  // A list's title travels in its link, so it never has a pupil's name.
  const title = `${heading}: ${isOfOne ? name : today}`;
  const isOfPupil = !isOfOne && !!whom.pupil;
  const caption = isOfOne ? text.missedBy : isOfPupil ? text.timesMissed : text.stillMissedBy;

  return languages.map((language) => {
    const all = missed.filter(({ sheet }) => sheet.language === language);
    const hardest = all.slice(0, MOST_RETAUGHT);
    return (
      <section key={language}>
        <h2>{languages.length > 1 ? `${heading}: ${nameOf(language, locale)}` : heading}</h2>
        <div className="row">
          <button
            className="button suggestion"
            onClick={() => location.assign(`#/share/${makeReteachList(hardest, title, whom)}`)}
          >
            {isOfOne ? text.listHardest : text.reteach}
          </button>
          {!isOfOne && <Download name={name} of={heading} table={() => missedTable(all, text)} />}
        </div>
        <BarChart
          caption={caption}
          bars={hardest.map((each) => [
            each.word,
            isOfPupil ? each.timesMissed : each.missedBy.size,
          ])}
        />
        {all.length > hardest.length && (
          <p className="quiet">{text.hardestOf({ count: hardest.length, total: all.length })}</p>
        )}
      </section>
    );
  });
}
