import { isBuiltin } from 'node:module';
import { compileFunction } from 'node:vm';
import { runModule, type Exports, type ModuleFunction } from '../sandbox/inside/modules';
import type { Program } from '../sandbox/link';
import { MODULE_PARAMETERS } from '../sandbox/sandbox';

const LIBRARY = 'kmeans-kit';

/** A module whose exports exist already. */
const given =
  (exports: object): ModuleFunction =>
  (_exports, _require, module) =>
    function* () {
      module.exports = exports as Exports;
      yield {};
    };

/**
 * Runs a linked script in this very process, with no sandbox: it is its owner's code on their own
 * machine. Besides their files it may import `library`, as 'kmeans-kit', and Node's modules.
 */
export function execute({ entry, scripts, links }: Program, library: object): void {
  const functions: Record<string, ModuleFunction> = Object.create(null);
  for (const { name, code } of scripts) {
    functions[name] = compileFunction(code, MODULE_PARAMETERS, {
      filename: name,
    }) as ModuleFunction;
    for (const specifier of Object.keys(links[name])) {
      if (specifier.startsWith('.')) continue;
      if (specifier !== LIBRARY && !isBuiltin(specifier)) {
        const allowed = `the files of its folder, '${LIBRARY}' and Node's own modules`;
        links[name][specifier] = {
          problem: `${name} imports '${specifier}', but a script can import only ${allowed}.`,
        };
        continue;
      }
      const script = `<${specifier}>`;
      links[name][specifier] = { script };
      functions[script] = given(
        specifier === LIBRARY ? library : process.getBuiltinModule(specifier)!,
      );
    }
  }
  runModule(entry, functions, links);
}
