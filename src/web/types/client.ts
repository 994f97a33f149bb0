import { signal } from '@preact/signals';
import { wrap, type Remote } from 'comlink';
import { assetUrl, fetchAsset } from '../site';
import type { TypeService } from './service';
import type { OpenTypes } from './worker';

/** Undefined until it has loaded. Lessons work without it. */
export const types = signal<Remote<TypeService>>();

let loading: Promise<void> | undefined;

async function load(): Promise<void> {
  const surroundings = await (await fetchAsset('types.json')).json();
  const worker = new Worker(assetUrl('types.js'), { type: 'module' });
  worker.onerror = () => (loading = undefined);
  types.value = await wrap<OpenTypes>(worker)(surroundings);
}

/** It is over twice the size of all else that a lesson needs, so call this after a verdict. */
export function loadTypes(): void {
  loading ??= load().catch(() => (loading = undefined));
}
