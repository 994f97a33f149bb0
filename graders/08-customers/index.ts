import { exercise } from 'kmeans-kit';
import { segmentCustomers } from '../../solutions/customers';
import { projectRules } from '../shared/project-rules';
import { checks } from './checks';
import { mistakes, probes } from './mistakes';

export default [
  exercise(segmentCustomers, {
    returns: {
      segments: [{ size: 'number', income: 'number', spending: 'number' }],
      labels: ['number'],
    },
    checks,
    rules: projectRules(),
    probes,
    mistakes,
  }),
];
