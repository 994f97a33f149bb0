import { check } from './check';

export async function watch(name: string | undefined, { dir }: { dir?: string }): Promise<void> {
  return check(name ? [name] : [], { dir });
}
