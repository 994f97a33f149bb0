/** The first few names, and how many more there are. */
export function listed(names: readonly (string | number)[], most: number = 5): string {
  const more = names.length > most ? ` and ${names.length - most} more` : '';
  return names.slice(0, most).join(', ') + more;
}
