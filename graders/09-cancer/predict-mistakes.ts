import type { Diagnosis, Mistake } from 'kmeans-kit';
import { nameClusters } from '../../solutions/cancer';
import { assign, lloyd } from '../../solutions/lloyd';
import { fitMinMax, fitStandard, inverseTransform, transform } from '../../solutions/scaling';
import { kMeans } from '../../solutions/seeding';
import { distinctCount } from '../shared/arbitraries';
import { noFit } from '../shared/fits';
import { ranks } from '../shared/labelings';
import { FEW_RESTARTS, NOT_SCALED, wrongScaler } from '../shared/project-mistakes';
import { meansOf } from '../shared/projects';
import {
  type Predict,
  using,
  nearestName,
  fitBoth,
  refit,
  clusterAnew,
  clusterBoth,
} from './predict-parts';

const WRONG_UNITS: Diagnosis = {
  id: 'predict-mixed-units',
  name: 'comparing test rows and centroids that are in different units',
  explanation: 'nearly all rows then get one class.',
  question: 'What happened to the training rows before `kMeans` saw them?',
};

export const predictMistakes: Mistake<Predict>[] = [
  { ...NOT_SCALED, implementations: [using({ fit: noFit })] },
  { ...wrongScaler('minMax'), implementations: [using({ fit: fitStandard })] },
  {
    id: 'scale-refit-on-new-data',
    name: 'fitting a scaler to the test rows',
    explanation: 'a row’s class then depends on which other rows happen to be tested with it.',
    question: 'How many times do you call `fitMinMax`, and on which rows?',
    implementations: [using({ scaleTest: refit }), using({ fit: (_, test) => fitMinMax(test) })],
  },
  {
    id: 'scale-fit-before-split',
    name: 'learning from the training and the test rows together',
    explanation: 'the test rows are then no longer held out, as they have shaped the model.',
    question: 'Which rows go to `fitMinMax`, and which to `kMeans`?',
    implementations: [
      using({ fit: fitBoth }),
      using({ cluster: clusterBoth }),
      using({ fit: fitBoth, cluster: clusterBoth }),
    ],
  },
  {
    id: 'predict-unscaled',
    name: 'comparing unscaled test rows with scaled centroids',
    explanation: 'they are in different units, so nearly all rows get one class.',
    question: 'What happened to the training rows before `kMeans` saw them?',
    implementations: [using({ scaleTest: (test) => test })],
    family: WRONG_UNITS,
  },
  {
    id: 'predict-centroids-unscaled',
    name: 'comparing scaled test rows with unscaled centroids',
    explanation: 'they are in different units, so nearly all rows get one class.',
    question: 'In which units are the centroids that you give to `assign`?',
    implementations: [using({ cluster: (_, k, random, { raw }) => kMeans(raw, k, random) })],
  },
  {
    id: 'predict-original-units',
    name: 'looking for the nearest centroid in the original units',
    explanation: 'the clusters are right, but there the largest column decides what is near.',
    question: 'In which units were the clusters found?',
    implementations: [
      (train, truth, test, k, random) => {
        const { labels } = kMeans(transform(train, fitMinMax(train)), k, random);
        return assign(test, meansOf(train, labels, k)).map(
          (c) => nameClusters(labels, truth, k)[c],
        );
      },
    ],
  },
  {
    id: 'predict-scales-twice',
    name: 'scaling the test rows twice',
    explanation: 'they are then in other units than the centroids.',
    question: 'How many times does a test row go through `transform`?',
    implementations: [
      using({ scaleTest: (test, scaler) => transform(transform(test, scaler), scaler) }),
    ],
  },
  {
    id: 'predict-scales-backwards',
    name: 'sending the test rows through `inverseTransform`',
    explanation: 'they are then in other units than the centroids.',
    question: 'In which units do the test rows arrive, and in which are the centroids?',
    implementations: [using({ scaleTest: inverseTransform })],
    family: WRONG_UNITS,
  },
  {
    id: 'scale-clamps-new-data',
    name: 'forcing scaled test rows into 0 to 1',
    explanation: 'a new row may lie beyond everything in training, and should stay there.',
    question: 'What does `transform` make of a value above the training maximum?',
    implementations: [
      using({
        scaleTest: (test, scaler) =>
          transform(test, scaler).map((row) => row.map((x) => Math.min(Math.max(x, 0), 1))),
      }),
    ],
  },
  {
    id: 'predict-refits',
    name: 'clustering the test rows afresh',
    explanation: 'those clusters have nothing to do with the ones that you named.',
    question: 'Which function gives rows to centroids that already exist?',
    implementations: [
      using({ predict: clusterAnew }),
      using({ predict: clusterAnew, scaleTest: refit }),
    ],
  },
  {
    id: 'predict-moves-centroids',
    name: 'letting the test rows move the centroids',
    explanation: 'predicting only looks at a model, and never changes it.',
    question: 'Of Lloyd’s two steps, which one do the test rows need?',
    implementations: [1, 300].map((cap) =>
      using({
        predict: ({ test, centroids, names }) =>
          lloyd(test, centroids, cap).labels.map((c) => names[c]),
      }),
    ),
  },
  {
    id: 'predict-training-rows',
    name: 'predicting for the training rows',
    explanation: 'the labels of `kMeans` belong to the rows that it clustered.',
    question: 'Where do you use `test`?',
    implementations: [using({ predict: ({ labels, names }) => labels.map((c) => names[c]) })],
  },
  {
    id: 'predict-returns-names',
    name: 'returning the names of the clusters',
    explanation: 'there is one prediction for each test row.',
    question: 'Where do you use `test`?',
    implementations: [using({ predict: ({ names }) => names })],
  },
  {
    id: 'predict-cluster-numbers',
    name: 'returning cluster numbers',
    explanation: '`kMeans` numbers its clusters by chance, and a prediction is a class.',
    question: 'Which list turns a cluster’s number into its name?',
    implementations: [using({ predict: ({ test, centroids }) => assign(test, centroids) })],
  },
  {
    id: 'predict-truth-as-names',
    name: 'using `truth` as if it were the list of names',
    explanation: '`truth[c]` is the class of training row c, not of cluster c.',
    question: 'Which function works out what each cluster is called?',
    implementations: [
      using({ predict: (model) => nearestName({ ...model, names: [...model.truth] }) }),
    ],
  },
  {
    id: 'predict-names-of-another-run',
    name: 'names and centroids that are numbered differently',
    explanation: 'each run of `kMeans` numbers its clusters anew.',
    question:
      'Do the labels that you name, and the centroids that you assign to, come from one run?',
    edit: [
      'nameClusters(labels, truth, k)',
      'nameClusters(kMeans(transform(train, scaler), k, random).labels, truth, k)',
    ],
  },
  {
    id: 'predict-one-member-names',
    name: 'naming each cluster after one of its members',
    explanation: 'that member may be of a class that is rare in its cluster.',
    question: 'Which function of this lesson lets all the members vote?',
    edit: ['nameClusters(labels, truth, k)', 'centroids.map((_, c) => truth[labels.indexOf(c)])'],
  },
  {
    id: 'predict-nearest-row',
    name: 'copying the class of the nearest training row',
    explanation: 'that is another method. Here the nearest centroid decides.',
    question: 'What is the second argument of your `assign`?',
    implementations: [
      using({ predict: ({ test, train, truth }) => assign(test, train).map((i) => truth[i]) }),
    ],
  },
  {
    id: 'predict-ignores-k',
    name: 'making some other number of clusters than `k`',
    explanation: 'there can be more clusters than classes, and more than two.',
    question: 'Where do you use `k`?',
    implementations: [
      using({ cluster: (train, _, random) => kMeans(train, 2, random) }),
      using({
        cluster: (train, _, random, { truth }) => kMeans(train, distinctCount(truth), random),
      }),
    ],
  },
  {
    id: 'predict-class-means',
    name: 'averaging each class in place of clustering',
    explanation: 'the classes only name the clusters. They play no part in finding them.',
    question: 'Where do your centroids come from?',
    implementations: [
      using({
        cluster: (train, _, random, { truth }) => {
          // Without a draw, every function that ignores `random` would be given this name.
          random();
          const labels = ranks(truth);
          return { labels, centroids: meansOf(train, labels, distinctCount(truth)), inertia: 0 };
        },
      }),
    ],
  },
  {
    ...FEW_RESTARTS,
    implementations: [1, 10].map((runs) =>
      using({ cluster: (train, k, random) => kMeans(train, k, random, runs) }),
    ),
  },
];
