import { colourExercises } from './colours';
import { loopExercise } from './loop';
import { paletteExercise } from './palette';
import { stepExercise } from './step';

export default [...colourExercises, stepExercise, loopExercise, paletteExercise];
