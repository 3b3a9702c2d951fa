/** The engine puts the parts before the script: for each name, its slots and its body. */
declare const PARTS: Record<string, [string, string]>;

interface Window {
  paraspike(number: number, deflated: string): void;
}
