import type { ReactElement } from 'react';
import './chart.css';

interface BarChartProps {
  caption: string;
  bars: [label: string, value: number][];
}

/** A table underneath, so that a screen reader gets the numbers. */
export function BarChart({ caption, bars }: BarChartProps): ReactElement {
  const longest = Math.max(1, ...bars.map(([, value]) => value));
  return (
    <table className="chart">
      <caption>{caption}</caption>
      <tbody>
        {bars.map(([label, value], index) => (
          <tr key={index}>
            <th scope="row">
              <bdi>{label}</bdi>
            </th>
            <td>
              <span className="bar" style={{ inlineSize: `${(75 * value) / longest}%` }} />
              <span>{value}</span>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
