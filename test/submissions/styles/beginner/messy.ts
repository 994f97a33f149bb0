import { quartiles } from './songs';

function mean(values) {
  let total = 0;
  for (const value of values) total += value;
  return total / values.length;
}

function column(points, j) {
  return points.map((point) => point[j]);
}

export function fillMissing(values) {
  const known = [];
  for (const value of values) if (value !== null) known.push(value);
  const result = [];
  for (const value of values) result.push(value === null ? quartiles(known).median : value);
  return result;
}

export function skewness(values) {
  if (Math.min(...values) === Math.max(...values)) return 0;
  const average = mean(values);
  let squares = 0;
  let cubes = 0;
  for (const value of values) {
    squares += Math.pow(value - average, 2);
    cubes += Math.pow(value - average, 3);
  }
  return cubes / values.length / Math.pow(squares / values.length, 1.5);
}

export function tameTail(values) {
  if (Math.min(...values) < 0 || skewness(values) <= 1) return values;
  return values.map((value) => Math.log(value + 1));
}

export function fitRobust(points) {
  const offset = [];
  const scale = [];
  for (let j = 0; j < points[0].length; j++) {
    const box = quartiles(column(points, j));
    offset.push(box.median);
    scale.push(box.q3 - box.q1 || 1);
  }
  return { offset, scale };
}

export function oneHot(values) {
  const names = [];
  for (const value of values) if (value !== null && !names.includes(value)) names.push(value);
  names.sort();
  const rows = [];
  for (const value of values) {
    const row = new Array(names.length).fill(0);
    if (value !== null) row[names.indexOf(value)] = 1;
    rows.push(row);
  }
  return rows;
}

export function prepareTable(rows) {
  const points = rows.map(() => []);
  for (let j = 0; j < rows[0].length; j++) {
    const cells = rows.map((row) => row[j]);
    if (cells.some((cell) => typeof cell === 'string')) {
      const block = oneHot(cells);
      for (let i = 0; i < rows.length; i++) points[i].push(...block[i]);
    } else {
      const values = tameTail(fillMissing(cells));
      const { offset, scale } = fitRobust(values.map((value) => [value]));
      for (let i = 0; i < rows.length; i++) points[i].push((values[i] - offset[0]) / scale[0]);
    }
  }
  return points;
}

export function describeClusters(rows, labels, k) {
  const profiles = [];
  for (let c = 0; c < k; c++) {
    const members = rows.filter((row, i) => labels[i] === c);
    const typical = [];
    for (let j = 0; j < rows[0].length; j++) {
      const known = members.map((row) => row[j]).filter((cell) => cell !== null);
      if (known.length === 0) typical.push('?');
      else if (typeof known[0] === 'number') typical.push('' + quartiles(known).median);
      else {
        let best = known[0];
        const votes = (name) => known.filter((cell) => cell === name).length;
        for (const name of known) if (votes(name) >= votes(best)) best = name;
        typical.push(best);
      }
    }
    profiles.push({ size: members.length, typical });
  }
  return profiles;
}
