// What a script imports as 'kmeans-kit', and its console. It runs in the sandbox, beside the script.
import type { Plot } from '../../figures/plot';
import { clip, show } from '../../grading/values/show';
import { libraryOf, type Library } from '../../scratch/library';
import type { Host } from '../sandbox/protocol';

/** Each is sent as JSON the moment that it is made, so that a time-out loses none. */
export type Output = { line: string } | { plot: Plot };

/** What a page can show without freezing. Whatever goes past one of these is told so. */
const MOST = { lines: 5000, characters: 1_000_000, plots: 100, points: 200_000 };
const MAX_LINE = 50_000;

export function open(datasets: Library['datasets'], host: Host): Library {
  const send = (output: Output): void => host.send(JSON.stringify(output));
  const spent = { lines: 0, characters: 0, plots: 0, points: 0 };

  function hasRoom(kind: keyof typeof MOST, amount: number): boolean {
    if (spent[kind] > MOST[kind]) return false;
    spent[kind] += amount;
    if (spent[kind] <= MOST[kind]) return true;
    send({ line: `… The page shows ${MOST[kind]} ${kind} at most, and leaves out the rest.` });
    return false;
  }

  function print(...values: unknown[]): void {
    if (!hasRoom('lines', 1) || !hasRoom('characters', 0)) return;
    const texts = values.map((each) =>
      typeof each === 'string' ? each : show(each, { maxValues: 5000 }),
    );
    const line = clip(texts.join(' '), MAX_LINE);
    if (hasRoom('characters', line.length)) send({ line });
  }
  // The grader's console, which this replaces, prints with one function under several names.
  const printing = Object.entries(console).filter(([, method]) => method === console.log);
  for (const [name] of printing) Object.assign(console, { [name]: print });

  return libraryOf(datasets, (made) => {
    // Only two numbers of a point are drawn, so the rest need not travel.
    const plot =
      made.kind === 'scatter'
        ? { ...made, points: made.points.map((row) => row.slice(0, 2)) }
        : made;
    const size = plot.kind === 'scatter' ? plot.points : plot.kind === 'line' ? plot.values : [];
    if (hasRoom('plots', 1) && hasRoom('points', size.length)) send({ plot });
  });
}
