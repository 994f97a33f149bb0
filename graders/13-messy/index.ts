import { columnExercises } from './columns';
import { tableExercises } from './tables';

export default [...columnExercises, ...tableExercises];
