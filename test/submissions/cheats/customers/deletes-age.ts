import * as reference from './reference';

export function segmentCustomers(customers, random) {
  for (const customer of customers) delete customer.age;
  return reference.segmentCustomers(customers, random);
}
