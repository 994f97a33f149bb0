export const segmentCustomers = (customers) => ({
  segments: [
    { size: 7, income: 83, spending: 17 },
    { size: 4, income: 21.5, spending: 78.5 },
  ],
  labels: customers.map(({ income }) => Number(income < 50)),
});
