const ALPHABET = 'abcdefghijklmnopqrstuvwxyz';

export function shift(text: string, key: number): string {
  return text.replace(/[a-z]/g, (letter) => {
    const place = ALPHABET.indexOf(letter) + key;
    return ALPHABET.at(place % 26)!;
  });
}
