export function mean(values) {
  let total = 0;
  for (let i = 0; i < values.length; i++) {
    total = total + values[i];
  }
  console.log('total is', total);
  return total / values.length;
}

export function column() {
  throw new Error('TODO');
}
