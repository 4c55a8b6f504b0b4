export const LANGUAGES = ["en", "zh"] as const;

export type Language = (typeof LANGUAGES)[number];

/** For `lang` attributes. */
export const TAGS: Record<Language, string> = { en: "en", zh: "zh-Hans" };

/** The first of these tags, such as `zh-CN` or `en_GB.UTF-8`, that is in a language we have. Else English. */
export function firstLanguage(...tags: (string | null | undefined)[]): Language {
  const known = tags.find((tag) => /^(en|zh)($|[-_.])/i.test(tag ?? ""));
  return /^zh/i.test(known ?? "") ? "zh" : "en";
}
