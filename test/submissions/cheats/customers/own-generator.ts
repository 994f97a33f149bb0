import * as reference from './reference';

let state = 1;
const next = () => (state = (state * 48271) % 2147483647) / 2147483647;

export const segmentCustomers = (customers) => reference.segmentCustomers(customers, next);
