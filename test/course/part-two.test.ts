// What the texts of the optional lessons claim, and what their checks of chance rest on.
import { runInNewContext } from 'node:vm';
import { transform } from 'sucrase';
import { describe, expect, test } from 'vitest';
import { datasets } from '../../datasets';
import { orders } from '../../datasets/orders';
import { picture } from '../../datasets/picture';
import { upTo } from '../../graders/shared/lists';
import { adjustedRandIndex } from '../../solutions/iris';
import { describeClusters, prepareTable } from '../../solutions/messy';
import { repaint } from '../../solutions/palette';
import { kMeans } from '../../solutions/seeding';
import { seededRandom } from '../../src';
import { read } from './course';

const solutions = import.meta.glob('../../solutions/*.ts', { eager: true });

const blocksIn = (folder, language) =>
  [...read(`lessons/${folder}/README.md`).matchAll(/^```(\w+)\n([^]*?)^```/gm)]
    .filter(([, lang]) => lang === language)
    .map(([, , code]) => code);

/** Runs a script on the solutions. Gives what it logged and drew, and the page that it wrote. */
function run(script, table = datasets().table()) {
  const seen = { logs: [], drawn: [], page: '' };
  const draw = (what) => seen.drawn.push(what);
  const modules = {
    'kmeans-kit': {
      datasets: { picture: picture(), table },
      seededRandom,
      plot: { scatter: draw, line: draw, image: draw },
    },
    'node:fs': { readFileSync: () => '', writeFileSync: (_, page) => (seen.page = page) },
  };
  runInNewContext(transform(script, { transforms: ['typescript', 'imports'] }).code, {
    require: (name) => modules[name] ?? solutions[`../../solutions${name.slice(1)}.ts`],
    console: { log: (...args) => seen.logs.push(args.at(-1)), table() {} },
  });
  return seen;
}

/** A challenge as it is set, and with the line of its worked answer in place. */
function challenge(folder) {
  const [[script], [answer]] = ['ts', 'js'].map((language) => blocksIn(folder, language));
  const line = new RegExp(`^${/^const \w+ /.exec(answer)[0]}.*`, 'm');
  return [run(script), run(script.replace(line, answer))];
}

test('the sunset has as many colours as the text says', () => {
  expect(new Set(picture().pixels.map(String)).size).toBe(9610);
});

test('more votes turn the boat red, and raise the error', () => {
  const [before, after] = challenge('12-palette');
  const isRed = ({ drawn }) => {
    const [[red, green]] = repaint([[226, 28, 36]], drawn[0].pixels);
    return red > 200 && green < 60;
  };
  expect([isRed(before), isRed(after)]).toEqual([false, true]);
  expect(after.logs[0]).toBeGreaterThan(before.logs[0]);
});

test('the prepared customers fall into their kinds, as the text describes them', () => {
  const { rows, classes } = orders();
  const { labels } = kMeans(prepareTable(rows), 3, seededRandom(1));
  expect(adjustedRandIndex(labels, classes)).toBeGreaterThan(0.85);
  const trade = { size: 46, typical: ['15', '566.895', '49', 'phone'] };
  expect(describeClusters(rows, labels, 3)).toContainEqual(trade);
});

test('a postcode takes a cluster as a number, and none as a category', () => {
  const [before, after] = challenge('13-messy').map(({ logs }) => logs[0]);
  expect(before.map(({ typical }) => typical[4])).toContain('9020');
  expect(after.map(({ typical }) => typical[4])).not.toContain('9020');
  expect(after.map(({ typical }) => typical[3]).sort()).toEqual(['app', 'phone', 'web']);
});

test('a slanted strip fools the gap until it is turned, and is stable either way', () => {
  const [before, after] = challenge('14-evidence').map(({ logs }) => logs);
  expect([before[0] > 1, after[0]]).toEqual([true, 1]);
  expect(Math.min(before[1], after[1])).toBeGreaterThan(0.85);
});

describe('the project’s script', () => {
  const [script] = blocksIn('project', 'ts');
  const random = seededRandom(3);
  const tableOf = (columns, row) => ({ columns, rows: upTo(60).map(row), origin: 'a test' });

  test('finds the three kinds of customer', () => {
    expect(run(script).page).toMatch(/The gap suggests k = 3\. With k = 3, the stability is 0\.9/);
  });

  test('says so when there are no clusters, and keeps the table’s text as text', () => {
    const { page } = run(
      script,
      tableOf(['<b>', 'y', 'z'], () => [random(), random(), '<i>']),
    );
    expect(page).toContain('no evidence of clusters');
    expect(page).not.toMatch(/<b>|<i>|NaN|undefined/);
  });

  test.each([
    ['has 60 different texts', (i) => [i, i % 7, `name ${i}`]],
    ['but also "many"', (i) => [i, i % 7, i === 9 ? 'many' : String(i)]],
    ['"c" is empty', (i) => [i, i % 7, null]],
    ['two or more columns of numbers', (i) => [i, 'yes', 'no']],
    ['30 or more different rows', (i) => [i % 2, i % 3, 'yes']],
  ])('stops with "%s"', (message, row) => {
    expect(() =>
      run(
        script,
        tableOf(['a', 'b', 'c'], (_, i) => row(i)),
      ),
    ).toThrow(message);
  });
});

test('the project’s rubrics add up, and its handout gives the same points', () => {
  const { total, questions } = JSON.parse(read('presets/project.json'));
  const sum = (items) => items.reduce((all, { points }) => all + points, 0);
  expect(total + sum(questions)).toBe(100);
  for (const { title, points, rubric } of questions) {
    expect(sum(rubric)).toBe(points);
    expect(read('presets/project-handout.md')).toContain(`| ${title} | ${points} |`);
  }
});
