/** @jsxImportSource preact */
// The script of the page that `read --browser` writes.
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { dark, light } from '../../figures/theme';
import { LIVE_FIGURES } from './figures';
import { findPicture } from './picture';
import { FigureView, replacePicture } from './view';

const prefersDark = matchMedia('(prefers-color-scheme: dark)');
const figure = LIVE_FIGURES[document.querySelector('main')!.dataset.lesson!];
const picture = findPicture();

function Themed(): JSX.Element {
  const [isDark, setDark] = useState(prefersDark.matches);
  useEffect(() => prefersDark.addEventListener('change', ({ matches }) => setDark(matches)), []);
  return <FigureView figure={figure} theme={isDark ? dark : light} />;
}

if (figure && picture) replacePicture(picture, <Themed />);
