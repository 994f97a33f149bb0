import { Command, Option } from 'commander';
import { prove } from '../src/course/proofs/prove';
import { builtIn } from '../src/kmeans/course';
import { lessonsNamed, wholeNumber } from '../src/terminal/arguments';
import { allProofs } from './proofs';

interface Options {
  only: (keyof typeof allProofs)[];
  seeds?: number;
  from: number;
}

const names = Object.keys(allProofs);
const command = new Command('npm run prove --')
  .description('Holds the graders of some lessons, or of all, to the proofs.')
  .argument('[lessons...]')
  .addOption(new Option('--only <proofs...>', 'which proofs').choices(names).default(names))
  .option('--seeds <n>', 'how many seeds, in place of each proof’s own number', wholeNumber(1))
  .option('--from <seed>', 'the first seed', wholeNumber(0), 1)
  .parse();
const { only, seeds, from } = command.opts<Options>();

const chosen = Object.fromEntries(only.map((name) => [name, allProofs[name]]));
const holds = await prove(builtIn, lessonsNamed(builtIn, command.args), { chosen, seeds, from });
process.exitCode = holds ? 0 : 1;
