// Your playground: nothing here is graded. Run it with `npx kmeans-kit run scratch.ts`.
// To use your own functions, import them from the files beside this one.
import { plot } from 'kmeans-kit';

plot.line([1, 4, 9, 16], { title: 'Squares' });
