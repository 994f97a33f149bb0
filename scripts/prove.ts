import { Command, Option } from 'commander';
import { proofs, type Proof } from '../src/course/proofs';
import { builtIn } from '../src/kmeans/course';
import { lessonsNamed, wholeNumber } from '../src/terminal/arguments';

interface Options {
  only: (keyof typeof proofs)[];
  seeds?: number;
  from: number;
}

const names = Object.keys(proofs);
const command = new Command('npm run prove --')
  .description('Holds the graders of some lessons, or of all, to the proofs.')
  .argument('[lessons...]')
  .addOption(new Option('--only <proofs...>', 'which proofs').choices(names).default(names))
  .option('--seeds <n>', 'how many seeds, in place of each proof’s own number', wholeNumber(1))
  .option('--from <seed>', 'the first seed', wholeNumber(0), 1)
  .parse();
const { only, seeds, from } = command.opts<Options>();

for (const lesson of lessonsNamed(builtIn, command.args)) {
  for (const name of only) {
    const proof: Proof = proofs[name];
    const list = Array.from({ length: seeds ?? proof.seeds }, (_, i) => from + i);
    const { tried, faults, remark } = await proof.run(lesson, list);
    const figures = [`${tried} graded`, remark].filter(Boolean).join('; ');
    console.log(`${faults.length === 0 ? '✓' : '✗'} ${lesson.id} ${name}: ${figures}`);
    for (const fault of faults) console.log(`    ${fault}`);
    if (faults.length > 0) process.exitCode = 1;
  }
}
