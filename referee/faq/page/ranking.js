// Ranks as `referee faq --search` does: this repeats questions/index.py and faq/finder.py, function
// for function, on the data that they export. tests/browser/test_faq_page.py holds them together.

/**
 * @typedef {object} IndexData
 * @property {string[]} ids
 * @property {number} leastShare
 * @property {Record<"words" | "phrase" | "start" | "stem" | "ending", number>} limits
 * @property {string[]} words all that are known, the likeliest first
 * @property {string[]} stems one for each word
 * @property {[string, number, ...number[]][]} keys stems, their rarity, and places in `lists`
 * @property {string[]} ignored
 * @property {number[][]} lists of entries, each followed by what a match there is worth
 */

const SHORTEST_MISSPELT = 5;
const SHORTEST_MANGLED = 8;

/** @param {string} text */
function wordsOf(text) {
  const letters = text
    .toLowerCase()
    .replaceAll("ß", "ss")
    .replace(/['’‘ʼ`´]/g, "");
  const plain = letters
    .normalize("NFD")
    .replace(/(?!\u0306)\p{M}/gu, "")
    .normalize("NFC");
  return plain.match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** @param {string} first @param {string} second */
function oneSlip(first, second) {
  let same = 0;
  while (same < first.length && first[same] === second[same]) same += 1;
  const [one, other] = [first.slice(same), second.slice(same)];
  const [rest, otherRest] = [one.slice(1), other.slice(1)];
  const swapped = one[0] === other[1] && one[1] === other[0] && one.slice(2) === other.slice(2);
  return swapped || rest === otherRest || rest === other || one === otherRest;
}

/** @param {string} typed @param {string[]} words */
function misspelt(typed, words) {
  const sorted = (/** @type {string} */ word) => [...word].sort().join("");
  const undoubled = (/** @type {string} */ word) => word.replace(/(.)\1/gu, "$1");
  const near = words.filter(
    (one) => one[0] === typed[0] && Math.abs(one.length - typed.length) < 3,
  );
  if (typed.length < SHORTEST_MISSPELT) {
    return near.find((one) => sorted(one) === sorted(typed) && oneSlip(typed, one));
  }
  const long = near.filter((one) => one.length >= SHORTEST_MISSPELT);
  const slip = long.find((one) => oneSlip(typed, one));
  if (slip || typed.length < SHORTEST_MANGLED) return slip;
  return long.find((one) => oneSlip(undoubled(typed), undoubled(one)));
}

// biome-ignore lint/correctness/noUnusedVariables: faq.js follows in the same script
class Finder {
  /** @param {IndexData} data */
  constructor(data) {
    this.data = data;
    this.stemOf = new Map(data.words.map((word, place) => [word, data.stems[place]]));
    this.termOf = new Map(data.keys.map(([key, ...term]) => [key, term]));
    this.ignored = new Set(data.ignored);
  }

  /** The ids of the entries that fit, the best first. @param {string} query */
  search(query) {
    const keys = [...new Set(this.keys(wordsOf(query).slice(0, this.data.limits.words)))];
    const telling = keys.filter((key) => !this.ignored.has(key));
    const terms = (telling.length ? telling : keys).map((key) => this.termOf.get(key) ?? [0]);
    const hits = this.data.ids.map((id) => ({ id, score: 0, found: 0 }));
    for (const [rarity, ...lists] of terms) {
      for (const [place, worth] of this.best(lists)) {
        hits[place].score += worth * rarity;
        hits[place].found += 1;
      }
    }
    const ranked = hits.filter((hit) => hit.found);
    for (const hit of ranked) {
      const share = hit.found / terms.length;
      hit.score = hit.score * share * share;
    }
    ranked.sort((one, other) => other.score - one.score);
    const least = (ranked[0]?.score ?? 0) * this.data.leastShare;
    return ranked
      .filter((hit) => hit.found === terms.length || hit.score >= least)
      .map((hit) => hit.id);
  }

  /** @param {number[]} lists */
  best(lists) {
    /** @type {Map<number, number>} */
    const best = new Map();
    for (const list of lists.map((place) => this.data.lists[place])) {
      for (let at = 0; at < list.length; at += 2) {
        best.set(list[at], Math.max(list[at + 1], best.get(list[at]) ?? 0));
      }
    }
    return best;
  }

  /** @param {string[]} words */
  *keys(words) {
    const stems = words.map((word) => this.stemMeant(word));
    while (stems.length) {
      let length = Math.min(stems.length, this.data.limits.phrase);
      while (length > 1 && !this.termOf.has(stems.slice(0, length).join(" "))) length -= 1;
      yield stems.splice(0, length).join(" ");
    }
  }

  /** @param {string} typed @returns {string} */
  stemMeant(typed) {
    const { words, stems, limits } = this.data;
    const own = this.stemOf.get(typed);
    if (own !== undefined) return own;
    const begun = typed.length >= limits.start && words.find((one) => one.startsWith(typed));
    const shortest = Math.max(typed.length - limits.ending, limits.stem);
    const inflected = stems.filter((one) => one.length >= shortest && typed.startsWith(one));
    const [longest = ""] = inflected.sort((one, other) => other.length - one.length);
    if (!begun && longest && typed.length - longest.length <= 1) return longest;
    const meant = begun || misspelt(typed, words);
    return (meant && this.stemOf.get(meant)) || longest || typed;
  }
}
