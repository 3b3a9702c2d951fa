/** The engine puts the page templates before the script: for each name, its slots and its body. */
declare const TEMPLATES: Record<string, [string, string]>;

interface Window {
  paraspike(name: string, deflated: string): void;
}
