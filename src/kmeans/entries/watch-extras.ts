// Built as dist/watch-extras.js, which watch mode starts.
import { serveExtras } from '../../cli/watch/extras-process';
import { openCourse } from '../open-course';

serveExtras(openCourse);
