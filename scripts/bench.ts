import { randomInt } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { availableParallelism, cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { Argument, Command } from 'commander';
import { benchClass, benchLargeClass } from '../bench/class';
import { benchCluster } from '../bench/cluster';
import { benchCommands } from '../bench/commands';
import { benchSite } from '../bench/site';
import { benchWatch } from '../bench/watch';
import { wholeNumber } from '../src/terminal/arguments';

const parts = {
  watch: benchWatch,
  commands: benchCommands,
  cluster: benchCluster,
  site: benchSite,
  class: benchClass,
  'large-class': benchLargeClass,
};

const names = Object.keys(parts);
const command = new Command('npm run bench --')
  .description('Times the kit as its users call it, against Vitest on the same machine.')
  .addArgument(new Argument('[parts...]').choices(names).default(names))
  .option('--seed <n>', 'picks the wrong answers and tables', wholeNumber(0), randomInt(10_000))
  .option('--repeats <n>', 'runs behind each median', wholeNumber(1), 3)
  .parse();
const { seed, repeats } = command.opts<{ seed: number; repeats: number }>();

console.log(
  `${availableParallelism()} cores of ${cpus()[0].model}, Node ${process.version}, seed ${seed}\n`,
);
console.log('| what | measured | target | met |\n|---|---|---|---|');
const scratch = mkdtempSync(join(tmpdir(), 'kmeans-kit-bench-'));
try {
  for (const name of command.processedArgs[0] as (keyof typeof parts)[]) {
    for (const { what, measured, target, met } of await parts[name]({ scratch, seed, repeats })) {
      console.log(`| ${what} | ${measured} | ${target} | ${met ? 'yes' : '**no**'} |`);
    }
  }
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
