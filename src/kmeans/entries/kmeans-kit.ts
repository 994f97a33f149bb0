#!/usr/bin/env node
// Built as dist/kmeans-kit.js. The cache only serves the files that are loaded after it is on.
import { enableCompileCache } from 'node:module';

const NODE_MAJOR = 26;

if (Number.parseInt(process.versions.node) < NODE_MAJOR) {
  console.error(`kmeans-kit needs Node ${NODE_MAJOR} or later, and this is ${process.version}.`);
  process.exit(2);
}

enableCompileCache(`${__dirname}/cache`);
void import('./program');
