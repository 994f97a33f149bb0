import { seededRandom, type Picture } from 'kmeans-kit';
import { lazy } from './dataset';
import { clamp, normal } from './draws';

const [WIDTH, HEIGHT, HORIZON] = [120, 90, 56];
const SUN = { x: 80, y: 40, radius: 9 };

type Colour = number[];

const mix = (from: Colour, to: Colour, share: number): Colour =>
  from.map((level, j) => level + clamp(share, 0, 1) * (to[j] - level));

function aboveWater(x: number, y: number): Colour {
  const near = HORIZON - 19 + 0.36 * x + 2.5 * Math.sin(x / 5);
  if (y > near) return mix([52, 104, 66], [14, 44, 40], (y - near) / 16);
  const far = HORIZON - 8 + 4 * Math.sin(x / 11 + 4) + 1.5 * Math.sin(x / 3.7);
  if (y > far) return mix([120, 84, 140], [70, 58, 112], (y - far) / 10);
  const height = y / HORIZON;
  const sky = mix(
    mix([34, 62, 140], [214, 130, 160], height * 1.7),
    [255, 176, 84],
    height * 3 - 1.6,
  );
  const beyond = Math.hypot(x - SUN.x, y - SUN.y) - SUN.radius;
  return mix(sky, [255, 244, 190], beyond < 0 ? 1 : 0.7 * Math.exp(-beyond / 7));
}

function colourAt(x: number, y: number): Colour {
  if (y >= 74 && y < 78 && Math.abs(x - 34) < 84 - y) return [226, 28, 36];
  if (y >= 58 && y < 73 && x >= 32 && x - 32 < (y - 57) * 0.6) return [246, 244, 236];
  if (y < HORIZON) return aboveWater(x, y);
  const mirrored = aboveWater(x + 2 * Math.sin(y * 1.9), HORIZON - 1.3 * (y - HORIZON));
  return mix(mirrored, [16, 66, 104], 0.4 + (y - HORIZON) / 90);
}

/** A sunset over a lake: wide soft gradients, and one small red boat. */
export const picture = lazy((): Picture & { origin: string } => {
  const random = seededRandom(12);
  const pixels = Array.from({ length: WIDTH * HEIGHT }, (_, i) =>
    colourAt(i % WIDTH, Math.floor(i / WIDTH)).map((level) =>
      Math.round(clamp(normal(random, level, 2), 0, 255)),
    ),
  );
  return { width: WIDTH, height: HEIGHT, pixels, origin: 'generated, in place of picture.png' };
});
