// Links and runs modules by the language's rules: every import is bound before any code runs, stays
// live, and may go round in a circle. It is kinder than Node in two ways. `require` works too, and a
// name that nothing exports fails only when it is used, since it may be a type.
import type { Link, Links } from '../sandbox';

export type Exports = Record<PropertyKey, unknown>;

/** Fetches the value that a variable has now. */
type Binding = () => unknown;

/** An export of another file or, with no name, all of them as one object. */
export type Imported = [specifier: string, name?: string];

interface Declarations {
  /** The files to run first, in order. */
  requests?: string[];
  imports?: Imported[];
  exports?: [name: string, source: Binding | Imported][];
  /** The files of `export * from`. */
  stars?: string[];
}

/** Its generator yields its declarations, is given its imports, yields again, and then runs. */
export type ModuleFunction = (
  exports: Exports,
  require: (specifier: string) => unknown,
  module: { exports: Exports },
) => () => Generator<Declarations | undefined, void, Binding[] | undefined>;

interface Module {
  script: string;
  requests: string[];
  stars: string[];
  exports: Map<string, Binding | Imported>;
  commonJs: { exports: Exports };
  /** Runs its own code. Gone once it has started. */
  start?: () => void;
  failure?: { error: unknown };
}

/** An import that leads nowhere. Its message is complete as it is. */
export class ImportProblem extends Error {
  override name = 'ImportError';
}

/** A stand-in's function, but with no source text for a message to quote. */
function opaque(name: string, binding: Binding): Binding {
  let wrapped: unknown;
  return () => {
    if (wrapped) return wrapped;
    const value = binding();
    if (typeof value !== 'function') return value;
    return (wrapped = Object.defineProperty(value.bind(undefined), 'name', { value: name }));
  };
}

/** Runs a script, and its imports before it. Gives its exports. */
export function runModule(
  entry: string,
  functions: Readonly<Record<string, ModuleFunction>>,
  links: Links,
): Exports {
  const modules = new Map<string, Module>();
  const namespaces = new Map<string, Binding>();

  const linkOf = ({ script }: Module, specifier: string): Link =>
    links[script]?.[specifier] ?? { problem: 'An import must name its file in plain quotes.' };

  function moduleOf(script: string): Module {
    if (modules.has(script)) return modules.get(script)!;
    const commonJs = { exports: {} };
    const make = functions[script];
    const body = make(commonJs.exports, (path) => required(linkOf(module, path)), commonJs)();
    const { requests = [], imports = [], exports, stars = [] } = body.next().value!;
    const start = body.next.bind(body);
    const module: Module = { script, requests, stars, exports: new Map(exports), commonJs, start };
    modules.set(script, module);
    body.next(imports.map((imported) => bind(module, imported)));
    return module;
  }

  function ownModule({ script, problem }: Link): Module {
    if (script === undefined) throw new ImportProblem(problem);
    return moduleOf(script);
  }

  function run(module: Module): Module {
    const { start, failure } = module;
    if (failure) throw failure.error;
    if (!start) return module;
    module.start = undefined;
    try {
      for (const specifier of module.requests) runTarget(linkOf(module, specifier));
      start();
    } catch (error) {
      module.failure = { error };
      throw error;
    }
    return module;
  }

  const runTarget = (link: Link): Module =>
    run(link.standIn ? moduleOf(link.standIn) : ownModule(link));

  function exportOf(module: Module, name: string, seen: Set<string>): Binding | undefined {
    const key = `${module.script}\n${name}`;
    if (seen.has(key)) return undefined;
    seen.add(key);
    const source = module.exports.get(name);
    if (typeof source === 'function') return source;
    if (source) return find(linkOf(module, source[0]), source[1], seen);
    const { commonJs, stars } = module;
    if (Object.hasOwn(commonJs.exports, name)) return () => commonJs.exports[name];
    if (name === 'default') return undefined;
    const found = new Set(stars.map((star) => find(linkOf(module, star), name, seen)));
    found.delete(undefined);
    // A name that two stars give differently is exported by neither.
    return found.size === 1 ? [...found][0] : undefined;
  }

  /** The binding that a name leads to, as far as is known without running anything. */
  function find(link: Link, name?: string, seen = new Set<string>()): Binding | undefined {
    const script = link.standIn ?? link.script;
    if (script === undefined) return undefined;
    if (name === undefined) return namespaceOf(link);
    const binding = exportOf(moduleOf(script), name, seen);
    return binding && link.standIn ? opaque(name, binding) : binding;
  }

  /** For what only running can tell: CommonJS exports, and the student's own beside a stand-in's. */
  function findByRunning(link: Link, name: string): Binding | undefined {
    const module = run(ownModule(link));
    const isCommonJs = module.exports.size + module.stars.length === 0;
    const whole = name === 'default' && isCommonJs ? () => module.commonJs.exports : undefined;
    return exportOf(module, name, new Set()) ?? whole;
  }

  function bind(importer: Module, [specifier, name]: Imported): Binding {
    const link = linkOf(importer, specifier);
    let late: Binding | undefined;
    return (
      find(link, name) ??
      (() => {
        late ??= find(link, name) ?? findByRunning(link, name!);
        if (late) return late();
        throw new ImportProblem(`${link.script} does not export \`${name}\`. Is it mistyped?`);
      })
    );
  }

  function namesOf(link: Link, seen: Set<string>): string[] {
    const script = link.standIn ?? link.script;
    if (script === undefined || seen.has(script)) return [];
    seen.add(script);
    const module = moduleOf(script);
    const starred = module.stars.flatMap((star) => namesOf(linkOf(module, star), seen));
    return [...module.exports.keys(), ...Object.keys(module.commonJs.exports), ...starred];
  }

  function newNamespace(link: Link): Exports {
    // The student's file runs only if another of its exports is wanted, as it may be broken.
    const get = (_: object, name: string | symbol): unknown =>
      typeof name === 'string' && !/^(__esModule|then)$/.test(name)
        ? findByRunning(link, name)?.()
        : undefined;
    const namespace = Object.create(link.standIn ? new Proxy({}, { get }) : null);
    for (const name of [...new Set(namesOf(link, new Set()))].sort()) {
      const binding = find(link, name);
      if (binding) Object.defineProperty(namespace, name, { get: binding, enumerable: true });
    }
    Object.defineProperty(namespace, Symbol.toStringTag, { value: 'Module' });
    return Object.preventExtensions(namespace);
  }

  function namespaceOf(link: Link): Binding {
    const key = link.standIn ?? link.script!;
    let namespace: Exports | undefined;
    if (!namespaces.has(key)) namespaces.set(key, () => (namespace ??= newNamespace(link)));
    return namespaces.get(key)!;
  }

  function required(link: Link): unknown {
    const { exports, stars, commonJs } = runTarget(link);
    return exports.size + stars.length === 0 ? commonJs.exports : namespaceOf(link)();
  }

  return required({ script: entry }) as Exports;
}
