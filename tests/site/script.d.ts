/** The engine puts the page templates before the script: for each name, its slots and its body. */
declare const TEMPLATES: Record<string, [string, string]>;

interface Window {
  paraspike(number: number, deflated: string): void;
}
