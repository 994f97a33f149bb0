import {
  brief,
  describeCalls,
  ifAnswered,
  percent,
  seeded,
  viewOf,
  type Call,
  type Figure,
  type Plot,
} from 'kmeans-kit';
import type { Datasets } from '../../datasets';
import { cancer, cancerSplit } from '../../datasets/cancer';
import { lazy, pickColumns, pickRows, type Labelled, type Split } from '../../datasets/dataset';
import { iris, irisSplit } from '../../datasets/iris';
import * as solution from '../../solutions/cancer';
import { fitMinMax, transform } from '../../solutions/scaling';
import { clustered, confusion, scaledColumns, scatter } from '../plots';

const student = describeCalls(solution);

/** The splits are fixed, so that everyone's counts can be compared with those in the text. */
function predicting(data: Labelled, split: Split): Call<number[]> {
  const [train, test] = [pickRows(data, split.train), pickRows(data, split.test)];
  const k = data.classNames.length;
  return student.predictHeldOut(train.points, train.classes, test.points, k, seeded(1));
}

function tally(predicted: readonly number[], { classes }: Labelled): string {
  const right = classes.filter((truth, i) => predicted[i] === truth).length;
  return `${right} of ${classes.length} right (${percent(right / classes.length)})`;
}

/** Draws the first two columns: the training rows by their cluster's name, then the test rows. */
function trainAndTest(source: () => Labelled, split: Split): Figure<Datasets>['draw'] {
  const model = lazy(() => {
    const data = pickColumns(source(), [0, 1]);
    const train = pickRows(data, split.train);
    const scaler = fitMinMax(train.points);
    const { labels, centroids } = clustered(
      transform(train.points, scaler),
      data.classNames.length,
    );
    // Drawn as the model sees them, so that the nearest centroid looks nearest.
    const scaled = {
      ...data,
      columns: scaledColumns(data.columns),
      points: transform(data.points, scaler),
    };
    return { data, scaled, labels, centroids };
  });

  return async (ask) => {
    const { data, scaled, labels, centroids } = model();
    const train = pickRows(scaled, split.train);
    const plot = (title: string, rows: Labelled, predicted: readonly number[]): Plot =>
      scatter(title, rows, {
        note: tally(predicted, rows),
        labels: predicted,
        names: data.classNames,
        centroids,
        ringed: {
          name: 'wrong',
          points: rows.points.filter((_, i) => predicted[i] !== rows.classes[i]),
        },
        view: viewOf(scaled.points),
        equalAspect: true,
      });
    const names = await ask(student.nameClusters(labels, train.classes, centroids.length));
    const trained = plot(
      'Training rows, by their cluster’s name',
      train,
      labels.map((c) => names[c] ?? -1),
    );
    const predicted = await ifAnswered(ask(predicting(data, split)));
    if (!predicted) return [trained];
    return [trained, plot('Test rows, as predicted', pickRows(scaled, split.test), predicted)];
  };
}

export { drawFailingCall } from '../counterexample';

export const figures: Figure<Datasets>[] = [
  {
    id: 'split',
    title: 'Tumours by two columns: learn from some, test on the rest',
    draw: trainAndTest(cancer, cancerSplit),
  },
  {
    id: 'sepals',
    title: 'The same on iris sepals, where the species overlap',
    draw: trainAndTest(iris, irisSplit),
  },
  {
    id: 'confusion',
    title: 'The test tumours, predicted from all 30 columns',
    async draw(ask) {
      const predicted = await ask(predicting(cancer(), cancerSplit));
      const test = pickRows(cancer(), cancerSplit.test);
      const captions = {
        title: 'Test rows, from all 30 columns',
        note: tally(predicted, test),
        x: 'true diagnosis',
        y: 'predicted',
      };
      return [confusion(predicted, test, captions, (c) => test.classNames[c] ?? brief(c))];
    },
  },
];
