import { say } from "./dom.js";
import { t } from "./words.js";

const TOAST = 3000;
let toast = 0;

/**
 * @param {string} text
 * @param {HTMLElement} shownIn It is selected, if the browser does not allow copying.
 */
export async function copy(text, shownIn) {
  try {
    await navigator.clipboard.writeText(text);
    say("copied", t("copied"));
  } catch {
    if (shownIn instanceof HTMLInputElement || shownIn instanceof HTMLTextAreaElement) shownIn.select();
    else getSelection()?.selectAllChildren(shownIn);
    say("copied", t("copy_by_hand"));
  }
  clearTimeout(toast);
  toast = setTimeout(() => say("copied", ""), TOAST);
}
