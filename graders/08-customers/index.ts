import { segmentCustomers } from '../../solutions/customers';
import { task, type Grader } from '../../src/grading';
import { projectRules } from '../shared/project-rules';
import { checks } from './checks';
import { mistakes, probes } from './mistakes';

export const grader: Grader = [
  task({
    name: 'segmentCustomers',
    parameters: ['customers', 'random'],
    returns: {
      segments: [{ size: 'number', income: 'number', spending: 'number' }],
      labels: ['number'],
    },
    reference: segmentCustomers,
    checks,
    rules: projectRules(),
    probes,
    mistakes,
  }),
];
