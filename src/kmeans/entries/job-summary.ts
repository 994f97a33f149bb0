// Built as dist/job-summary.js, which a template repository's workflow starts with the student's folder.
import { printJobSummary } from '../../classroom/export/github/job-summary';
import { builtIn } from '../course';

printJobSummary(builtIn, process.argv[2]);
