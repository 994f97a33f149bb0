import { assign } from './lloyd';
import { fitMinMax, transform } from './scaling';
import { kMeans } from './seeding';

export function splitRows(count, testCount, random) {
  const test = [];
  while (test.length < testCount) {
    const i = Math.floor(random() * count);
    if (!test.includes(i)) test.push(i);
  }
  const train = [];
  for (let i = 0; i < count; i++) {
    if (!test.includes(i)) train.push(i);
  }
  return { train, test };
}

export function nameClusters(labels, truth, k) {
  const names = [];
  for (let c = 0; c < k; c++) {
    let most = 0;
    for (let kind = 0; kind <= 999; kind++) {
      let count = 0;
      for (let i = 0; i < labels.length; i++) {
        if (labels[i] === c && truth[i] === kind) count++;
      }
      if (count > most) {
        most = count;
        names[c] = kind;
      }
    }
  }
  return names;
}

export function predictHeldOut(train, truth, test, k, random) {
  const model = kMeans(transform(train, fitMinMax(train)), k, random);
  const answers = [];
  for (const row of test) {
    const cluster = assign(transform([row], fitMinMax(train)), model.centroids)[0];
    answers.push(nameClusters(model.labels, truth, k)[cluster]);
  }
  return answers;
}
