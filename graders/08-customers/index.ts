import { segmentCustomers } from '../../solutions/customers';
import { task, type Grader } from '../../src/grading';

export const grader: Grader = [
  task({
    name: 'segmentCustomers',
    parameters: ['customers', 'random'],
    returns: {
      segments: [{ size: 'number', income: 'number', spending: 'number' }],
      labels: ['number'],
    },
    reference: segmentCustomers,
    checks: [],
    rules: [],
    probes: [],
    mistakes: [],
  }),
];
