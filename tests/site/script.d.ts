/** The engine puts the parts before the script: for each name, its slots and its body. */
declare const PARTS: Record<string, [string, string]>;

interface Window {
  paraspike(piece: Record<string, string>): void;
}
