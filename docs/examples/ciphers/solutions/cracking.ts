import { shift } from './caesar.ts';

export function letterCounts(text: string): number[] {
  return [...'abcdefghijklmnopqrstuvwxyz'].map((letter) => text.split(letter).length - 1);
}

export function crack(secret: string): string {
  const counts = letterCounts(secret);
  const commonest = counts.indexOf(Math.max(...counts));
  return shift(secret, 4 - commonest);
}
