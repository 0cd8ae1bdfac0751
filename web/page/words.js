// Puts facts into the reader's language.

import { en } from "./en.js";
import { pl } from "./pl.js";
import { state } from "./state.js";
import { zh } from "./zh.js";

/** @typedef {keyof typeof en} Key */
/** @typedef {string | ({ other: string } & Partial<Record<Intl.LDMLPluralRule, string>>)} Message */
/** @typedef {Record<Key, Message>} Messages */

/** @type {Map<string, Messages>} */
const LANGUAGES = new Map(Object.entries({ en, pl, zh }));

export function language() {
  const wanted = [state.lang, ...navigator.languages].map((tag) => tag.split("-")[0]);
  return wanted.find((code) => LANGUAGES.has(code)) ?? "en";
}

/**
 * The message for `key`, in the plural form that suits `facts.count`.
 * @param {Key} key
 * @param {Record<string, string | number | bigint | null | undefined>} facts
 */
export function t(key, facts = {}) {
  const message = (LANGUAGES.get(language()) ?? en)[key];
  const forms = /** @type {Exclude<Message, string>} */ (typeof message === "string" ? { other: message } : message);
  const form = typeof message === "string" ? "other" : new Intl.PluralRules(language()).select(Number(facts.count));
  return (forms[form] ?? forms.other).replace(/\{(\w+)\}/g, (_, name) => {
    const fact = facts[name] ?? "";
    return typeof fact === "string" ? fact : number(fact);
  });
}

/** @param {number | bigint} value */
export function number(value) {
  return value.toLocaleString(language());
}

/** Translates the text that stands in the page's HTML. */
export function translatePage() {
  document.documentElement.lang = language() === "zh" ? "zh-Hans" : language();
  document.title = t("title");
  for (const element of document.querySelectorAll("[data-t]")) {
    element.textContent = t(/** @type {Key} */ (element.getAttribute("data-t")));
  }
  for (const element of document.querySelectorAll("[data-label]")) {
    element.ariaLabel = t(/** @type {Key} */ (element.getAttribute("data-label")));
    if (element instanceof HTMLButtonElement) element.title = element.ariaLabel;
  }
}

/** @param {import("./facts.js").Attack} attack */
export function attackSentence({ squares: [first, second], line }) {
  return t("attacks", { first, second, along: t(`along_${line}`) });
}

/**
 * Or nothing, if no queen breaks a rule.
 * @param {import("./facts.js").Verdict} verdict
 */
export function firstFault({ attacks: [attack], on_blocked: [square] }) {
  return attack ? attackSentence(attack) : square && t("on_blocked", { square });
}

/** @param {number | null} value */
export const mean = (value) =>
  value === null ? "–" : value.toLocaleString(language(), { maximumFractionDigits: value < 100 ? 1 : 0 });
