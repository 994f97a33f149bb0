import type { LiveFigure } from '../figure';
import { cancer } from './cancer';
import { customers } from './customers';
import { elbow } from './elbow';
import { inertia } from './inertia';
import { iris } from './iris';
import { limits } from './limits';
import { lloyd } from './lloyd';
import { scaling } from './scaling';
import { seeding } from './seeding';
import { silhouette } from './silhouette';
import { songs } from './songs';
import { warmup } from './warmup';

/** By lesson. */
export const LIVE_FIGURES: Readonly<Record<string, LiveFigure>> = {
  warmup,
  scaling,
  lloyd,
  inertia,
  seeding,
  elbow,
  silhouette,
  iris,
  customers,
  cancer,
  songs,
  limits,
};
