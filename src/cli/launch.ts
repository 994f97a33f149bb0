#!/usr/bin/env node
// Built as dist/kmeans-kit.js. Compiling the kit is a quarter of a cold `check`, and Node 20 has no
// compile cache. So this loads the built files itself, and keeps V8's bytecode in dist/cache/.
import 'node:child_process';
import 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { Script } from 'node:vm';
import { OPTIMISE_LATER } from '../sandbox/node/v8-flags';

// A new flag voids the bytecode of Node's own modules, so the large ones are imported above.
for (const flag of OPTIMISE_LATER) setFlagsFromString(flag);

const CACHE = join(__dirname, 'cache');
const requirePackage = createRequire(__filename);

const modules = new Map<string, { exports: unknown }>();
/** By the path where their bytecode belongs. */
const uncached = new Map<string, Script>();

function compile(filename: string): Script {
  // V8 itself checks only its own version and flags, and the length of the source.
  const path = join(CACHE, `${basename(filename)}-${statSync(filename).mtimeMs}`);
  const cachedData = existsSync(path) ? readFileSync(path) : undefined;
  const code = readFileSync(filename, 'utf8');
  const wrapped = `(function (exports, require, module, __filename, __dirname) {${code}\n})`;
  const script = new Script(wrapped, { filename, cachedData });
  if (!cachedData || script.cachedDataRejected) uncached.set(path, script);
  return script;
}

function load(name: string): unknown {
  if (!name.startsWith('./')) return requirePackage(name);
  if (!modules.has(name)) {
    const module = { exports: {} };
    modules.set(name, module);
    const filename = join(__dirname, name);
    compile(filename).runInThisContext()(module.exports, requireAny, module, filename, __dirname);
  }
  return modules.get(name)!.exports;
}

const requireAny = Object.assign(load, requirePackage);

// Only at the end does a script hold the bytecode of the functions that it called.
process.on('exit', () => {
  try {
    for (const [path, script] of uncached) {
      mkdirSync(CACHE, { recursive: true });
      writeFileSync(`${path}.${process.pid}`, script.createCachedData());
      renameSync(`${path}.${process.pid}`, path);
    }
  } catch {
    // A kit in a read-only folder starts without a cache.
  }
});

load('./main.js');
