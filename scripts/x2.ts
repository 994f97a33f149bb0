import { course } from '../lessons';
import { versionsOf } from '../bench/work';
import { writeFileSync, cpSync } from 'node:fs';
for (const seed of [1, 2])
  for (const { id } of course) {
    const v = await versionsOf(id, '/tmp/team/w', seed * 977);
    const d = `/tmp/team/wrong/${id}${seed}`;
    cpSync('solutions', d, { recursive: true });
    writeFileSync(`${d}/${id}.ts`, v.wrong);
  }
