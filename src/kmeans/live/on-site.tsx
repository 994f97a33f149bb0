import type { JSX } from 'preact';
import { chartTheme } from '../../web/shell/theme';
import { LIVE_FIGURES } from './figures';
import { FigureView, replacePicture } from './view';

/** Brings a lesson's picture to life on the site. Gives a function that takes the figure down. */
export function enliven(
  picture: Element,
  lesson: string,
  hasPlayground: boolean,
): (() => void) | undefined {
  const figure = LIVE_FIGURES[lesson];
  const Themed = (): JSX.Element => (
    <FigureView {...{ figure, hasPlayground }} theme={chartTheme.value} />
  );
  return figure && replacePicture(picture, <Themed />);
}
