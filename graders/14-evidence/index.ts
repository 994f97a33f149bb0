import { baselineExercise } from './baseline';
import { curveExercise } from './curve';
import { choiceExercise, gapExercise } from './gaps';
import { resampleExercise } from './resample';
import { stabilityExercise } from './stability';

export default [
  baselineExercise,
  gapExercise,
  curveExercise,
  choiceExercise,
  resampleExercise,
  stabilityExercise,
];
