/** JSON as a file that a person may open. */
export const jsonText = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;
