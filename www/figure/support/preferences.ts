import { firstLanguage, type Language } from "./language.js";

// Storage may be blocked, in which case even naming it throws.

type StorageName = "localStorage" | "sessionStorage";

function attempt<T>(name: StorageName, use: (storage: Storage) => T): T | undefined {
  try {
    return use(globalThis[name]);
  } catch {
    return undefined;
  }
}

export const recall = (key: string, name: StorageName = "localStorage"): string | undefined =>
  attempt(name, (storage) => storage.getItem(key) ?? undefined);

/** Undefined too if what is stored is not JSON. */
export const recallJson = (key: string, name: StorageName = "localStorage"): unknown =>
  attempt(name, (storage) => JSON.parse(storage.getItem(key) ?? "null") ?? undefined);

/** False if storage is blocked or full. */
export function store(key: string, value: string, name: StorageName = "localStorage"): boolean {
  const write = (storage: Storage): boolean => {
    storage.setItem(key, value);
    return true;
  };
  return attempt(name, write) ?? false;
}

export const forget = (key: string): void => attempt("localStorage", (storage) => storage.removeItem(key));

export const keysStartingWith = (prefix: string): string[] =>
  attempt("localStorage", (storage) => Object.keys(storage).filter((key) => key.startsWith(prefix))) ?? [];

/** The address's `?lang=`, else the last choice, else the browser's. */
export function preferredLanguage(): Language {
  return firstLanguage(
    new URLSearchParams(location.search).get("lang"),
    recall("rootward.lang"),
    ...navigator.languages,
  );
}

export function switchLanguage(from: Language): Language {
  const language = from === "en" ? "zh" : "en";
  store("rootward.lang", language);
  if (location.search) history.replaceState(null, "", location.pathname + location.hash);
  return language;
}

export function applyTheme(theme: string | undefined): void {
  if (theme !== "light" && theme !== "dark") return;
  document.documentElement.dataset.theme = theme;
  for (const figure of document.querySelectorAll("union-find")) figure.setAttribute("theme", theme);
}
