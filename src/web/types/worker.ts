// The worker that checks types. It reads student code, and never runs it.
import { expose, proxy, type ProxyMarked } from 'comlink';
import { typeService, type Surroundings, type TypeService } from './service';

export type OpenTypes = typeof open;

const open = (surroundings: Surroundings): TypeService & ProxyMarked =>
  proxy(typeService(surroundings));

expose(open);
