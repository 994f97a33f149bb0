import type { Link, Links } from '../sandbox';

export type Exports = Record<PropertyKey, unknown>;

export type ModuleFunction = (
  exports: Exports,
  require: (specifier: string) => Exports,
  module: { exports: Exports },
) => void;

/** An import that the linker refused. Its message is complete as it is. */
export class ImportProblem extends Error {}

/** Gives the exports of a script, running it and its imports on first use. */
export function moduleLoader(
  functions: Readonly<Record<string, ModuleFunction>>,
  links: Links,
  adaptStandIn: (exports: Exports) => Exports = (exports) => exports,
): (script: string) => Exports {
  const modules: Record<string, { exports: Exports } | undefined> = Object.create(null);

  function load(script: string): Exports {
    const known = modules[script];
    if (known) return known.exports;
    const module = (modules[script] = { exports: {} });
    const { [script]: run } = functions;
    run(module.exports, (specifier) => follow(links[script][specifier]), module);
    return module.exports;
  }

  function follow(link: Link | undefined): Exports {
    const own = (): Exports => {
      if (link?.script) return load(link.script);
      throw new ImportProblem(link?.problem ?? 'An import must name its file in plain quotes.');
    };
    if (!link?.standIn) return own();
    // The student's file is run only if another of its exports is wanted, as it may be broken.
    const rest = new Proxy({}, { get: (_, name) => own()[name] });
    const standIn = adaptStandIn(load(link.standIn));
    return Object.setPrototypeOf({ __esModule: true, ...standIn }, rest) as Exports;
  }

  return load;
}
