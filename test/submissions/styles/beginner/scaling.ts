import type { Point, Scaler } from './types';

function smallest(points, j) {
  let answer = points[0][j];
  for (let i = 0; i < points.length; i++) {
    if (points[i][j] < answer) answer = points[i][j];
  }
  return answer;
}

function biggest(points, j) {
  let answer = points[0][j];
  for (let i = 0; i < points.length; i++) {
    if (points[i][j] > answer) answer = points[i][j];
  }
  return answer;
}

function average(points, j) {
  let total = 0;
  for (let i = 0; i < points.length; i++) total += points[i][j];
  return total / points.length;
}

export function fitMinMax(points: readonly Point[]): Scaler {
  const offset = [];
  const scale = [];
  for (let j = 0; j < points[0].length; j++) {
    offset.push(smallest(points, j));
    if (biggest(points, j) === smallest(points, j)) {
      scale.push(1);
    } else {
      scale.push(biggest(points, j) - smallest(points, j));
    }
  }
  console.log(offset, scale);
  return { offset: offset, scale: scale };
}

export function fitStandard(points: readonly Point[]): Scaler {
  const offset = [];
  const scale = [];
  for (let j = 0; j < points[0].length; j++) {
    offset[j] = average(points, j);
    let total = 0;
    for (let i = 0; i < points.length; i++) {
      total += Math.pow(points[i][j] - average(points, j), 2);
    }
    scale[j] = Math.sqrt(total / points.length);
    if (biggest(points, j) === smallest(points, j)) scale[j] = 1;
  }
  return { offset: offset, scale: scale };
}

export function transform(points: readonly Point[], scaler: Scaler): number[][] {
  const copy = JSON.parse(JSON.stringify(points));
  for (let i = 0; i < copy.length; i++) {
    for (let j = 0; j < copy[i].length; j++) {
      copy[i][j] = (copy[i][j] - scaler.offset[j]) / scaler.scale[j];
    }
  }
  return copy;
}

export function inverseTransform(points: readonly Point[], scaler: Scaler): number[][] {
  const copy = structuredClone(points) as number[][];
  for (let i = 0; i < copy.length; i++) {
    for (let j = 0; j < copy[i].length; j++) {
      copy[i][j] = copy[i][j] * scaler.scale[j] + scaler.offset[j];
    }
  }
  return copy;
}

console.log('my test', fitMinMax([[20], [30], [60]]));
