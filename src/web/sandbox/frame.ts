// The script of the frame in sandbox.html. It has no origin, and its policy allows no request.
// The workers that it starts inherit both.
import { expose } from 'comlink';
import type { Frame } from './protocol';
import workerCode from './student-worker.ts?script';

const address = URL.createObjectURL(new Blob([`(() => {${workerCode}\n})()`]));
const workers = new Map<number, Worker>();

const frame: Frame = {
  start(id, port) {
    workers.set(id, new Worker(address));
    workers.get(id)!.postMessage(null, [port]);
  },
  stop(id) {
    workers.get(id)?.terminate();
    workers.delete(id);
  },
  ping() {},
};

addEventListener(
  'message',
  ({ source, ports }) => source === parent.parent && expose(frame, ports[0]),
);
