// TypeScript's advice on a student's files. It runs in a worker of its own, and costs no points.
import ts from 'typescript-6';
import type { StudentFiles } from '../../sandbox/sandbox';

/** `types.json`. */
export interface Surroundings {
  /** As in a tsconfig.json. */
  compilerOptions: object;
  /** Declarations, and the stubs of lessons that the site leaves out. By file name. */
  files: Record<string, string>;
}

export interface TypeProblem {
  file: string;
  line: number;
  range: [from: number, to: number];
  message: string;
  /** Set if it is a misspelt property: the function that it stands in. */
  typoIn?: string;
}

export interface TypeService {
  problems(files: StudentFiles, paths: readonly string[]): TypeProblem[];
  /** The type of what stands at `position`, and its documentation. */
  describe(files: StudentFiles, file: string, position: number): string[];
  completions(files: StudentFiles, file: string, position: number): { label: string }[];
}

/** "Property 'lenght' does not exist on type 'number[]'. Did you mean 'length'?" */
const MISSPELT_PROPERTY = 2551;

function functionAt({ statements }: ts.SourceFile, position: number): string | undefined {
  const statement = statements.find(({ end }) => position < end);
  if (statement && ts.isFunctionDeclaration(statement)) return statement.name?.text;
  if (!statement || !ts.isVariableStatement(statement)) return undefined;
  return statement.declarationList.declarations[0].name.getText();
}

function problemOf(source: ts.SourceFile, diagnostic: ts.Diagnostic): TypeProblem {
  const { start = 0, length = 0, messageText, code } = diagnostic;
  return {
    file: source.fileName.slice(1),
    line: source.getLineAndCharacterOfPosition(start).line + 1,
    range: [start, start + length],
    message: typeof messageText === 'string' ? messageText : messageText.messageText,
    typoIn: code === MISSPELT_PROPERTY ? functionAt(source, start) : undefined,
  };
}

export function typeService({ compilerOptions, files: given }: Surroundings): TypeService {
  const { options } = ts.convertCompilerOptionsFromJson(compilerOptions, '/');
  let all = new Map<string, string>();
  const service = ts.createLanguageService({
    getCompilationSettings: () => options,
    getScriptFileNames: () => [...all.keys()],
    getScriptVersion: (path) => all.get(path) ?? '',
    getScriptSnapshot: (path) =>
      all.has(path) ? ts.ScriptSnapshot.fromString(all.get(path)!) : undefined,
    getCurrentDirectory: () => '/',
    getDefaultLibFileName: () => '/lib.d.ts',
    fileExists: (path) => all.has(path),
    readFile: (path) => all.get(path),
  });

  function on(files: StudentFiles): ts.LanguageService {
    const entries = [...Object.entries(given), ...files].filter(([path]) => !path.endsWith('.md'));
    all = new Map(entries.map(([path, text]) => [`/${path}`, text]));
    return service;
  }

  return {
    problems(files, paths) {
      const program = on(files).getProgram()!;
      return paths.flatMap((path) => {
        const source = program.getSourceFile(`/${path}`);
        // The grader reports a syntax error, and all that would follow from it is noise.
        if (!source || program.getSyntacticDiagnostics(source).length > 0) return [];
        const problems = program.getSemanticDiagnostics(source).map((d) => problemOf(source, d));
        // The course promises that plain JavaScript will do inside a function.
        return problems.filter(({ message }) => !message.includes('implicitly has'));
      });
    },
    describe(files, file, position) {
      const info = on(files).getQuickInfoAtPosition(`/${file}`, position);
      return [info?.displayParts, info?.documentation].map(ts.displayPartsToString).filter(Boolean);
    },
    completions(files, file, position) {
      const found = on(files).getCompletionsAtPosition(`/${file}`, position, {});
      return found?.entries.map(({ name }) => ({ label: name })) ?? [];
    },
  };
}
