import { computed, effect, signal } from '@preact/signals';
import { dark, light } from '../../figures/theme';
import { recall, remember } from '../storage/saved';

const system = matchMedia('(prefers-color-scheme: dark)');
const systemIsDark = signal(system.matches);
system.onchange = () => (systemIsDark.value = system.matches);

export const isDark = computed(() => {
  const chosen = recall<string>('theme');
  return chosen ? chosen === 'dark' : systemIsDark.value;
});

export const chartTheme = computed(() => (isDark.value ? dark : light));

/** Back at the system's own setting, the page follows it again. */
export function toggleTheme(): void {
  const wanted = isDark.value ? 'light' : 'dark';
  remember('theme', isDark.value === systemIsDark.value ? wanted : undefined);
}

effect(() => {
  document.documentElement.dataset.theme = isDark.value ? 'dark' : 'light';
});
