// Built as dist/autograder.js, which `run_autograder` starts with Gradescope's root folder.
import { runAutograder } from '../../classroom/export/gradescope/autograder';
import { builtIn } from '../course';

runAutograder(builtIn, process.argv[2]);
