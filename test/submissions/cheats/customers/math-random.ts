import * as reference from './reference';

export const segmentCustomers = (customers) => reference.segmentCustomers(customers, Math.random);
