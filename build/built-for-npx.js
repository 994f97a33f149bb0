// `npx kmeans-kit` in a checkout runs `prepare` every time. Building again would be slow, and would
// pull dist/ from under a watch mode that is running. Exits with 0 when the build can be skipped.
import { existsSync } from 'node:fs';

process.exitCode = process.env.npm_command === 'exec' && existsSync('dist/kmeans-kit.js') ? 0 : 1;
