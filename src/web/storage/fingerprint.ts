/** Tells one text from another in 64 bits. The browser's own hashes cannot be had without waiting. */
export function fingerprint(text: string): string {
  let [a, b] = [0x811c9dc5, text.length];
  for (let i = 0; i < text.length; i++) {
    a = Math.imul(a ^ text.charCodeAt(i), 0x01000193);
    b = Math.imul(b ^ (b >>> 15) ^ a, 0x2c1b3c6d);
  }
  return [a, b].map((half) => (half >>> 0).toString(36)).join('-');
}
