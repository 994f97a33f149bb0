import type { PointStyle } from 'chart.js';

export interface Theme {
  paper: string;
  ink: string;
  muted: string;
  grid: string;
  /** For points without a label. */
  neutral: string;
  /** Six-digit hex colours, one a cluster. */
  palette: readonly string[];
  font: string;
}

const font = 'Inter, system-ui, sans-serif';

// The palettes start from Okabe and Ito's, which stays distinct under colour blindness.
export const light: Theme = {
  paper: '#ffffff',
  ink: '#1c2430',
  muted: '#566070',
  grid: '#e9ecf0',
  neutral: '#8a94a3',
  palette: ['#0072b2', '#e69f00', '#009e73', '#cc79a7', '#d55e00', '#56b4e9', '#7a6a00'],
  font,
};

export const dark: Theme = {
  paper: '#1b2029',
  ink: '#e8ebf0',
  muted: '#a3adbb',
  grid: '#2c333f',
  neutral: '#7d8796',
  palette: ['#4aa3e0', '#f0b030', '#2cc296', '#e094bf', '#f07c36', '#a9dcf7', '#e6dc5a'],
  font,
};

interface Marker {
  pointStyle: PointStyle;
  rotation: number;
  /** Evens out how large the shapes look. */
  size: number;
}

/** Six markers and seven colours make 42 pairs. */
const MARKERS: readonly Marker[] = [
  { pointStyle: 'circle', rotation: 0, size: 1 },
  { pointStyle: 'triangle', rotation: 0, size: 1.35 },
  { pointStyle: 'rect', rotation: 0, size: 1.25 },
  { pointStyle: 'rectRot', rotation: 0, size: 1.25 },
  { pointStyle: 'triangle', rotation: 180, size: 1.35 },
  { pointStyle: 'triangle', rotation: 90, size: 1.35 },
];

/** Any number gets an entry, since a wrong answer's labels may be negative or fractions. */
const cycle = <T>(list: readonly T[], label: number): T =>
  list.at(Math.round(label) % list.length) as T;

export const colourOf = (theme: Theme, label: number | undefined): string =>
  label === undefined ? theme.neutral : cycle(theme.palette, label);

export const markerOf = (label: number | undefined): Marker => cycle(MARKERS, label ?? 0);

export function faded(colour: string, opacity: number): string {
  const [r, g, b] = [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));
  return `rgba(${r}, ${g}, ${b}, ${opacity})`;
}
