import { warmup } from './00-warmup/lesson';
import { scaling } from './01-scaling/lesson';
import { lloyd } from './02-lloyd/lesson';
import { inertia } from './03-inertia/lesson';
import { seeding } from './04-seeding/lesson';
import { elbow } from './05-elbow/lesson';
import { silhouette } from './06-silhouette/lesson';
import { iris } from './07-iris/lesson';
import { customers } from './08-customers/lesson';
import { cancer } from './09-cancer/lesson';
import { songs } from './10-songs/lesson';
import { limits } from './11-limits/lesson';
import type { Lesson } from './lesson';

/** Every lesson, in order. */
export const course: readonly Lesson[] = [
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
];
