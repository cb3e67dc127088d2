// Lists of symbols and of treatments, as people type them and as the engine takes them.

import { t } from "../core/language.js";

/** @param {Value[]} names */
export function quotedList(names) {
  return names.map((name) => `"${String(name).replaceAll('"', '""')}"`).join(",");
}

/** Lines, tabs or semicolons part a list if it has any, so that a name may hold a decimal comma. @param {string} typed */
export function listOf(typed) {
  const text = typed.trim();
  const separator = /[\n\t;]/.test(text) ? /[\n\t;]/ : /\d,\d/.test(text) && /,\s/.test(text) ? /,\s/ : null;
  if (!separator || text.includes('"')) return text;
  return quotedList(
    text
      .split(separator)
      .map((name) => name.trim())
      .filter(Boolean),
  );
}

/** The engine's named sets. @returns {[string, string][]} */
export function alphabets() {
  return [
    ["digits", "1, 2, 3…"],
    ["capitals", "A, B, C…"],
    ["latin", "a, b, c…"],
    ["greek", "α, β, γ…"],
    ["hebrew", t("Hebrew letters", "letras hebraicas")],
    ["suits", "♠, ♥, ♦, ♣"],
    ["ranks", t("ranks of cards", "valores das cartas")],
  ];
}

/** The symbols of a full square, in their natural order. @param {Square} square */
export function symbolsOf(square) {
  return square[0].map(String).sort(new Intl.Collator("en", { numeric: true }).compare);
}
