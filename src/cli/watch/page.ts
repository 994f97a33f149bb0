/** What fills the middle of the screen. */
export interface Page {
  /** The keys to list below it, such as `h hint`. */
  keys: readonly string[];
  /** How far it is scrolled. */
  top: number;
  lines(width: number): string[];
  /** Says how far to scroll, for a page that keeps one of its lines in sight. */
  follow?(room: number): number | undefined;
  /** Whether the page took the key. Those that it leaves scroll it, or go back. */
  press?(key: string): boolean;
}
