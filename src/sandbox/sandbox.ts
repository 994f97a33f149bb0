import type { Batch } from '../grading/calls/submission';

/** A student's source files: text by path, with `/` between folders. */
export type StudentFiles = ReadonlyMap<string, string>;

/** A solution is about 3,000 characters. */
export const MAX_FILE_CHARACTERS = 500_000;

/** The body of a `ModuleFunction`, with the parameters in `MODULE_PARAMETERS`. */
export interface Script {
  name: string;
  code: string;
}

export const MODULE_PARAMETERS = ['exports', 'require', 'module'];

/** Compiled code reads an import `name` by calling a function whose name ends so. */
export const IMPORT_SUFFIX = '$imported';

/** What one import leads to: a script, a script overlaid by a stand-in, or a refusal. */
export interface Link {
  script?: string;
  standIn?: string;
  problem?: string;
}

/** For each script, where each of its imports leads. */
export type Links = Record<string, Record<string, Link>>;

export interface Load {
  entry: string;
  links: Links;
}

export type Message = ({ kind: 'load' } & Load) | ({ kind: 'run' } & Batch);

export interface Request {
  /** When given, the message goes to a context as good as new, which holds these scripts. */
  scripts?: readonly Script[];
  /** A `Message` as JSON, for the runtime inside the context. */
  message: string;
  cpuMs: number;
}

/** After anything but an answer, the context is gone. `text` is what the runtime gave. */
export type Reply =
  | { kind: 'answer'; text: string }
  | { kind: 'timeout'; text?: string }
  | { kind: 'memory' };

/** Somewhere to run untrusted code, one request at a time: a child process, or a Web Worker. */
export interface Sandbox {
  send(request: Request): Promise<Reply>;
  close(): void;
}
