import { execFileSync, spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, test } from 'vitest';
import { right, wrong, zipOf } from '../classroom/support';
import { temporaryFolder, withPrelude } from '../support';
import { onHalfACpu } from './half-cpu';
import { breakGrader, exported, PRIVATE } from './support';

/** Gradescope's tree, with this Node in the place of the one that setup.sh installs. */
function autograder(files, more) {
  const root = temporaryFolder(files);
  execFileSync('unzip', ['-q', exported('gradescope', 'a.zip', more), '-d', join(root, 'source')]);
  for (const folder of ['submission', 'node/bin'])
    mkdirSync(join(root, folder), { recursive: true });
  symlinkSync(process.execPath, join(root, 'node/bin/node'));
  const start = (program, args, env) =>
    spawnSync(program, args, {
      env: { ...process.env, AUTOGRADER_ROOT: root, ...env },
      encoding: 'utf8',
    });
  function run(metadata, env, status = 0) {
    if (metadata) writeFileSync(join(root, 'submission_metadata.json'), JSON.stringify(metadata));
    expect(start(join(root, 'source/run_autograder'), [], env).status).toBe(status);
    return JSON.parse(readFileSync(join(root, 'results/results.json'), 'utf8'));
  }
  return { root, run, start };
}

describe.runIf(process.platform === 'linux')('the autograder', () => {
  test('grades a packed zip on the instructor’s scale, and names the mistake', () => {
    const { root, run } = autograder({ 'submission/work.zip': zipOf({ 'hw/Lloyd.ts': wrong }) });
    const results = run();
    const [lloyd, elbow] = results.tests;
    expect(results.score).toBeGreaterThan(10);
    expect(lloyd).toMatchObject({ score: results.score, max_score: 33.33, status: 'failed' });
    expect(lloyd.output).toContain('This looks like');
    expect(elbow).toMatchObject({ score: 0, max_score: 16.67 });
    expect(results.output).toContain('Missing: elbow.ts');
    const { seed } = JSON.parse(readFileSync(join(root, 'source/terms.json'), 'utf8'));
    expect(JSON.stringify(results)).not.toContain(String(seed));
    expect(JSON.stringify(results)).not.toMatch(PRIVATE);
  });

  test('goes by the time of submission, and by either kind of extension', () => {
    const { run } = autograder({ 'submission/lloyd.ts': right });
    const assignment = { due_date: '2027-01-15T06:59:00.000000-08:00' };
    const score = (user) =>
      run({ created_at: '2027-01-16T07:00:32.365935-08:00', assignment, users: [user] }).score;
    expect(score({ email: 's018@example.edu', sid: null, assignment })).toBe(26.66);
    expect(score({ email: 'S017@example.edu' })).toBe(33.33);
    expect(score({ assignment: { due_date: '2027-01-20T00:00:00.000000-08:00' } })).toBe(33.33);
  });

  test.each([
    ['checks', /^✓ squaredDistance/],
    ['score', /^$/],
  ])('shows no more than the feedback level %s', (level, shown) => {
    const { run } = autograder({ 'submission/lloyd.ts': wrong }, `"feedback": "${level}",`);
    const [{ output }] = run().tests;
    expect(output).toMatch(shown);
    expect(output).not.toMatch(/expected|This looks like/);
  });

  test('gives the same results within half a CPU and 768 MB, to code that eats both', async () => {
    const hoard =
      'for (const all = []; ; ) all.push(new Float64Array(1e6).fill(1), Array(1e6).fill(0.5));';
    const { root, run } = autograder({
      'submission/lloyd.ts': withPrelude('lloyd', 'lloyd', 'for (;;);'),
      'submission/elbow.ts': withPrelude('elbow', 'findElbow', hoard),
    });
    const scoresIn = ({ tests }) => tests.map(({ score }) => score);
    const free = scoresIn(run());
    expect(Math.min(...free)).toBeGreaterThan(0);
    const env = { ...process.env, AUTOGRADER_ROOT: root };
    const peak = await onHalfACpu(join(root, 'source/run_autograder'), env);
    expect(scoresIn(JSON.parse(readFileSync(join(root, 'results/results.json'), 'utf8')))).toEqual(
      free,
    );
    // Bash, timeout, the kit and its sandbox.
    expect(peak.processes).toBeGreaterThanOrEqual(4);
    expect(peak.megabytes).toBeLessThan(768);
  });

  test('says why an essay scores nothing', () => {
    const results = autograder({ 'submission/essay.pdf': 'x' }).run();
    expect(results).toMatchObject({ score: 0, output: expect.stringContaining('essay.pdf') });
  });

  test('records no score when the kit throws, crashes, is killed, hangs or is gone', () => {
    const { root, run } = autograder({ 'submission/lloyd.ts': right });
    function expectNoGrade(env) {
      const { output, score, tests } = run(undefined, env, 3);
      expect(output).toContain('not graded');
      expect([score, tests]).toEqual([undefined, undefined]);
    }
    expect(run().score).toBe(33.33);
    breakGrader(join(root, 'source/dist'));
    expectNoGrade();
    for (const code of ['throw 1', 'process.kill(process.pid, 9)', 'setInterval(() => {}, 99)']) {
      writeFileSync(join(root, 'source/dist/autograder.js'), code);
      expectNoGrade({ AUTOGRADER_SECONDS: '1' });
    }
    rmSync(join(root, 'node'), { recursive: true });
    expectNoGrade();
  });

  test.runIf(spawnSync('curl', ['--version']).status === 0)(
    'installs the Node whose hash it knows, and no other',
    () => {
      const { root, run, start } = autograder({ 'submission/lloyd.ts': right });
      rmSync(join(root, 'node'), { recursive: true });
      const setup = join(root, 'source/setup.sh');
      const script = readFileSync(setup, 'utf8');

      // An archive laid out as Node's own are, whose `node` leads to this one.
      const top = `node-v${/^version=(.+)$/m.exec(script)[1]}-linux-x64`;
      mkdirSync(join(root, top, 'bin'), { recursive: true });
      symlinkSync(process.execPath, join(root, top, 'bin/node'));
      const archive = join(root, 'node.tar.gz');
      execFileSync('tar', ['-czf', archive, '-C', root, top]);
      const install = () => start('bash', [setup], { NODE_URL: pathToFileURL(archive).href });

      expect(install()).toMatchObject({
        status: 1,
        stderr: expect.stringContaining('SHA-256 differs'),
      });
      expect(existsSync(join(root, 'node'))).toBe(false);

      const hash = createHash('sha256').update(readFileSync(archive)).digest('hex');
      writeFileSync(setup, script.replace(/^sha256=.*/m, `sha256=${hash}`));
      expect(install().status).toBe(0);
      expect(run().score).toBe(33.33);
    },
  );
});
