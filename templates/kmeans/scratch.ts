// Your playground: nothing here is graded. Run it with `npx kmeans-kit run scratch.ts`.
// To use your own functions, import them: import { kMeans } from './seeding';
import { datasets, plot } from 'kmeans-kit';

const { columns, points } = datasets.iris;
console.log(columns, points[0]);

const petals = points.map((point) => [point[2], point[3]]);
plot.scatter(petals, { title: 'How many groups do you see?', x: columns[2], y: columns[3] });
