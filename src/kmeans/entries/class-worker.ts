// Built as dist/class-worker.js, which `grade` starts.
import { serveJobs } from '../../classroom/run/worker';
import { openCourse } from '../open-course';

serveJobs(openCourse);
