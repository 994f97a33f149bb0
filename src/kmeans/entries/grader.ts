// The site's worker, which compiles and judges off the page's thread. Student code never runs here.
import { expose } from 'comlink';
import { graderJobs } from '../../web/grader/jobs';
import { builtIn } from '../course';
import { playgroundJobs } from '../playground/jobs';

expose({ ...graderJobs(builtIn), ...playgroundJobs });
